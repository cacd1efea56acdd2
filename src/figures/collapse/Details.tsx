import type { ReactNode } from 'react';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import { GapAgainstArea } from './GapAgainstArea.tsx';
import { Lamps } from './Lamps.tsx';
import type { Values } from './parameters.ts';
import { Table } from './Table.tsx';

export function Details(props: ViewProps<Values, Result>): ReactNode {
  const { steps } = props.result;
  const { step } = props.values;
  return (
    <>
      <Table {...props} />
      <GapAgainstArea steps={steps} step={step} />
      <Lamps step={steps[step]} />
    </>
  );
}

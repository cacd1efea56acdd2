import type { ReactNode } from 'react';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import { Expectations } from './Expectations.tsx';
import { Inputs } from './Inputs.tsx';
import type { Values } from './parameters.ts';
import { Triangle } from './Triangle.tsx';

export const View = (props: ViewProps<Values, Result>): ReactNode => (
  <div className="simplex-and-bars">
    <Triangle {...props} />
    <Inputs {...props} />
    <Expectations result={props.result} />
  </div>
);

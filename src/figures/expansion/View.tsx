import type { ReactNode } from 'react';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import { Fan } from './Fan.tsx';
import type { Values } from './parameters.ts';
import { Territory } from './Territory.tsx';

export const View = (props: ViewProps<Values, Result>): ReactNode => (
  <>
    <Territory {...props} />
    <Fan {...props} />
  </>
);

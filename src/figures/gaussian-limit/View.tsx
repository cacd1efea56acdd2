import type { ReactNode } from 'react';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import { Predicting } from './Predicting.tsx';
import type { Values } from './parameters.ts';
import { Updating } from './Updating.tsx';

export const View = (props: ViewProps<Values, Result>): ReactNode => (
  <>
    <Predicting {...props} />
    <Updating {...props} />
  </>
);

import type { ReactNode } from 'react';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import { Misses } from './Misses.tsx';
import { ProxyPlot } from './ProxyPlot.tsx';
import type { Values } from './parameters.ts';
import { Route } from './Route.tsx';

export const View = (props: ViewProps<Values, Result>): ReactNode => (
  <>
    <Route {...props} />
    <Misses result={props.result} />
    <ProxyPlot {...props} />
  </>
);

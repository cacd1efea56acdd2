import type { ReactNode } from 'react';
import type { Values } from '../figures/core/declaration.ts';
import { Frame } from '../figures/core/Frame.tsx';
import type { Instance } from '../figures/core/instance.ts';
import { toQuery } from '../figures/core/values.ts';

const linkTo = (values: Values): string => new URL(`?${toQuery(values)}`, location.href).href;

/** The content of figure/<id>/. */
export const Alone = ({ instance }: { instance: Instance }): ReactNode => (
  <Frame instance={instance} linkTo={linkTo} home="../../" />
);

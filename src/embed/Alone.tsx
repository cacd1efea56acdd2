import type { ReactNode } from 'react';
import type { Values } from '../figures/core/declaration.ts';
import { discreet } from '../figures/core/discreet.ts';
import { Frame, type FrameProps } from '../figures/core/Frame.tsx';
import { toQuery } from '../figures/core/values.ts';

const linkTo = (values: Values): string => discreet(new URL(`?${toQuery(values)}`, location.href));

/** The content of figure/<id>/. */
export const Alone = (props: Omit<FrameProps, 'linkTo'>): ReactNode => (
  <Frame {...props} linkTo={linkTo} home="../../" />
);

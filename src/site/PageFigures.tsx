import { type ReactNode, useState } from 'react';
import { addressOf, here } from '../figures/core/address.ts';
import type { Figure } from '../figures/core/declaration.ts';
import { createInstance } from '../figures/core/instance.ts';
import { type OnPage, OnPageContext } from '../figures/core/on-page.ts';
import { toQuery } from '../figures/core/values.ts';

function onPageOf(figures: Figure[]): OnPage {
  const instances = new Map(figures.map((figure) => [figure.id, createInstance(figure)]));
  return {
    instanceOf: (id) => instances.get(id),
    linkTo: (id, values) => addressOf(new URL(`?${toQuery(values, `${id}.`)}#${id}`, here())),
  };
}

/** Holds the state of a page's figures, which its bands draw and its sentences quote. */
export function PageFigures(props: { figures: Figure[]; children: ReactNode }): ReactNode {
  const [onPage] = useState(() => onPageOf(props.figures));
  return <OnPageContext.Provider value={onPage}>{props.children}</OnPageContext.Provider>;
}

import type { ReactNode } from 'react';
import { DeckTools } from './DeckTools.tsx';
import { Outline } from './Outline.tsx';
import { PLANS } from './plans/index.ts';

export const Plans = (): ReactNode =>
  Object.entries(PLANS).map(([plan, { length, title, aim, slides }]) => (
    <section key={plan} className="desk plan" aria-label={title}>
      <p className="kicker">{length}</p>
      <h3>{title}</h3>
      <p className="aim">{aim}</p>
      <DeckTools source={{ plan }} />
      <Outline slides={slides} source={{ plan }} />
    </section>
  ));

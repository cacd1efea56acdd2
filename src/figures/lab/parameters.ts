import { isListed, MODELS } from '../../input/analysis/catalogue.ts';
import type { ValuesOf } from '../core/declaration.ts';
import { number, text, toggle } from '../core/parameters.ts';
import { EXAMPLES, isExample } from './data/examples.ts';
import { objectionTo } from './named-numbers.ts';

export const parameters = {
  table: text({ label: 'Table', default: 'cars' }),
  x: text({ label: 'Column for x; if blank, the last but one', default: '' }),
  y: text({ label: 'Column for y; if blank, the last', default: '' }),
  model: text({ label: 'Model', symbol: 'f', term: 'posterior', default: 'line' }),
  loss: text({ label: 'Loss', symbol: 'ℓ', term: 'evidence', default: 'normal' }),
  prior: text({ label: 'Prior', term: 'prior', default: 'vacuous' }),
  sliders: text({ label: 'Other names, as σ=2;δ=1', default: '', objection: objectionTo(1) }),
  w: number({
    label: 'Strength',
    symbol: 'w',
    term: 'evidence',
    default: 1,
    min: 1e-20,
    max: 1e20,
    logFrom: 1e-20,
  }),
  alpha: number({
    label: 'Level',
    symbol: 'α',
    term: 'posterior',
    default: 0.15,
    min: 1e-12,
    max: 1,
    step: 0.01,
  }),
  calibrate: toggle({ label: 'Calibrate w on held-out rows', default: false }),
  target: number({ label: 'Share to cover', default: 0.9, min: 0.5, max: 0.99, step: 0.01 }),
  holdout: number({ label: 'Share held out', default: 0.4, min: 0.1, max: 0.9, step: 0.05 }),
  seed: number({ label: 'Seed', default: 1, min: 1, max: 100, whole: true }),
  unknowns: text({ label: 'Unknowns; if blank, the model’s', default: '' }),
  ranges: text({ label: 'Ranges, as a=-5 5', default: '', objection: objectionTo(2) }),
  possibility: toggle({ label: 'A typed prior is π, not −log π', term: 'prior', default: false }),
  additive: toggle({ label: 'Show generalised Bayes', term: 'probability', default: true }),
};

export type Values = ValuesOf<typeof parameters>;

/** A typed formula is the reader's work, so nothing replaces it. */
export function brings(after: Values, before: Values): Partial<Values> {
  const readyMade = isListed('loss', after.loss);
  if (after.table !== before.table) {
    const fresh = { x: '', y: '', sliders: '', ranges: '' };
    if (!isExample(after.table) || !readyMade || !isListed('model', after.model)) return fresh;
    const { model, loss } = EXAMPLES[after.table];
    return { ...fresh, model, loss, unknowns: '' };
  }
  if (after.model === before.model || !isListed('model', after.model)) return {};
  const usualLoss = (model: string): string => MODELS[model as keyof typeof MODELS]?.loss ?? '';
  const loss = usualLoss(after.model);
  return { unknowns: '', ...(readyMade && loss !== usualLoss(before.model) && { loss }) };
}

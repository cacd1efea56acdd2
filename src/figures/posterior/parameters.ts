import { nice } from 'd3-array';
import { equal } from '../../numerics/equal.ts';
import type { Interval } from '../../numerics/interval.ts';
import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { choice, list, number, type Row, toggle } from '../core/parameters.ts';
import { SETTINGS, settingOf } from './settings.ts';

const { opening } = SETTINGS.own;
export const POSITION = { min: -1e6, max: 1e6 };
export const SPREAD = { min: 1e-6, max: 1e6, logFrom: 1e-6 };
const COUNT = { min: 0, max: 1e6, whole: true };
const SHARE = { min: 0, max: 1, step: 0.01 };
const NARROWEST_RANGE = 1e-6;

export const parameters = {
  source: choice({
    label: 'Data',
    default: 'own',
    options: { own: 'Yours', newcomb: 'Newcomb’s light', copper: 'Copper in flour' },
  }),
  prior: choice({
    label: 'Prior',
    term: 'prior',
    default: 'gaussian',
    options: {
      gaussian: 'Gaussian',
      trapezoid: 'Trapezoid',
      vacuous: 'Vacuous',
      'two-peaked': 'Two-peaked',
    },
  }),
  loss: choice({
    label: 'Loss',
    term: 'evidence',
    default: 'squared',
    options: {
      squared: 'Squared',
      absolute: 'Absolute',
      huber: 'Huber',
      'zero-one': '0–1',
      normal: 'Normal log-loss',
      cauchy: 'Cauchy log-loss',
      binomial: 'Binomial log-loss',
    },
  }),
  scale: number({
    label: 'Scale of the loss',
    term: 'evidence',
    default: opening.scale,
    ...SPREAD,
  }),
  heads: number({ label: 'Heads', term: 'evidence', default: 7, ...COUNT }),
  tails: number({ label: 'Tails', term: 'evidence', default: 3, ...COUNT }),
  w: number({
    label: 'Strength',
    symbol: 'w',
    term: 'evidence',
    default: opening.w,
    min: 0,
    max: 1e6,
    logFrom: 1e-4,
  }),
  alpha: number({ label: 'Level', symbol: 'α', term: 'posterior', default: 0.15, ...SHARE }),
  mean: number({ label: 'Prior’s peak', term: 'prior', default: opening.mean, ...POSITION }),
  sd: number({ label: 'Prior’s spread', term: 'prior', default: opening.sd, ...SPREAD }),
  second: number({ label: 'Second peak', term: 'prior', default: opening.second, ...POSITION }),
  height: number({ label: 'Its height', term: 'prior', default: 1, ...SHARE }),
  corners: list({
    label: 'Prior’s corners',
    term: 'prior',
    default: opening.corners,
    length: [4, 4],
    objection: (row) => row.some((x, i) => x < row[i - 1]) && 'the corners must be in rising order',
    ...POSITION,
  }),
  data: list({
    label: 'Your points',
    term: 'evidence',
    default: [0.5, 1.2, 2.2],
    length: [0, 200],
    ...POSITION,
  }),
  domain: list({
    label: 'Range of',
    symbol: 'θ',
    default: opening.domain,
    length: [2, 2],
    objection: ([from, to]) =>
      to - from < NARROWEST_RANGE && `the end must lie at least ${NARROWEST_RANGE} above the start`,
    ...POSITION,
  }),
  log: toggle({ label: 'Show −log, where updating adds', default: false }),
  additive: toggle({ label: 'Compare additive Bayes', term: 'probability', default: false }),
};

export type Values = ValuesOf<typeof parameters>;

const SCALE_NAMES: Partial<Record<Values['loss'], string>> = {
  huber: 'Huber’s bend',
  'zero-one': 'Tolerance',
  normal: 'Noise',
  cauchy: 'Noise scale',
};

export const rangeOf = ({ domain }: Values): Interval => [domain[0], domain[1]];
const spreads = ({ domain: [from, to] }: Values): Interval => [(to - from) / 400, to - from];
const isCoin = ({ loss }: Values): boolean => loss === 'binomial';
const isBell = ({ prior }: Values): boolean => prior === 'gaussian' || prior === 'two-peaked';
const hasTwoPeaks = ({ prior }: Values): boolean => prior === 'two-peaked';

export const controls: ControlRules<typeof parameters> = {
  source: { main: true, when: (values) => !isCoin(values) },
  prior: { main: true },
  loss: { main: true },
  scale: {
    main: true,
    when: ({ loss }) => loss in SCALE_NAMES,
    label: ({ loss }) => SCALE_NAMES[loss] ?? '',
    span: spreads,
  },
  heads: { main: true, when: isCoin, span: () => [0, 50] },
  tails: { main: true, when: isCoin, span: () => [0, 50] },
  w: { main: true },
  alpha: { main: true },
  mean: { when: isBell, span: rangeOf },
  sd: { when: isBell, span: spreads },
  second: { when: hasTwoPeaks, span: rangeOf },
  height: { when: hasTwoPeaks },
  corners: { when: ({ prior }) => prior === 'trapezoid' },
  data: { when: (values) => settingOf(values) === 'own' },
};

/** The range, stretched to hold every point. */
function holding([from, to]: Row, data: Row): Interval {
  const [low, high] = [Math.min(from, ...data), Math.max(to, ...data)];
  if (low === from && high === to) return [from, to];
  const margin = (high - low) / 10;
  const [start, end] = nice(low < from ? low - margin : from, high > to ? high + margin : to, 10);
  return [Math.max(start, POSITION.min), Math.min(end, POSITION.max)];
}

export function brings(after: Values, before: Values): Partial<Values> {
  // Choosing measurements leaves the coin, whose loss cannot read them.
  const leavesCoin = after.source !== before.source && isCoin(before) && isCoin(after);
  const loss = leavesCoin ? 'squared' : after.loss;
  const setting = settingOf({ ...after, loss });
  const moved = setting !== settingOf(before);
  const brought = { loss, ...(moved && SETTINGS[setting].opening) };
  const newPoints = setting === 'own' && (moved || !equal(after.data, before.data));
  if (!newPoints) return brought;
  // A range that was only stretched for the old points may shrink again. One that the reader set may not.
  const fitted = moved || equal(before.domain, holding(opening.domain, before.data));
  return { ...brought, domain: holding(fitted ? opening.domain : after.domain, after.data) };
}

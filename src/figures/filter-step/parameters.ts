import type { ControlRules, ValuesOf } from '../core/declaration.ts';
import { choice, number } from '../core/parameters.ts';

const SENSOR = { term: 'evidence', step: 0.05 } as const;

export const parameters = {
  stage: choice({
    label: 'Stage',
    default: 'enclose',
    options: { place: 'Place', move: 'Move', sum: 'Widen', gate: 'Gate', enclose: 'Enclose' },
  }),
  rho: number({
    label: 'Your blend',
    symbol: 'ρ',
    term: 'candidate',
    default: 0.15,
    min: 0,
    max: 0.95,
    step: 0.01,
  }),
  r: number({ label: 'Gate radius', symbol: 'r', default: 1, min: 0.2, max: 3, ...SENSOR }),
  bend: number({ label: 'Bend', term: 'prior', default: 0.25, min: -0.6, max: 0.6, step: 0.01 }),
  noise: number({
    label: 'Process noise',
    term: 'prior',
    default: 0.45,
    min: 0,
    max: 1,
    step: 0.05,
  }),
  minor: number({ label: 'Sensor’s short bound', default: 0.5, min: 0.1, max: 3, ...SENSOR }),
  major: number({ label: 'Sensor’s long bound', default: 2.3, min: 0.1, max: 3, ...SENSOR }),
  tilt: number({
    label: 'Sensor’s tilt',
    unit: '°',
    default: 20,
    min: -180,
    max: 180,
    ...SENSOR,
    step: 1,
  }),
  x: number({ label: 'Reading, across', default: 0.35, min: -4.8, max: 3.8, ...SENSOR }),
  y: number({ label: 'Reading, up', default: 1, min: -2.8, max: 2.8, ...SENSOR }),
  regenerate: choice({
    label: 'Next support',
    term: 'posterior',
    default: 'enclosure',
    options: { enclosure: 'Holds the overlap', survivors: 'Holds the survivors' },
  }),
};

export type Values = ValuesOf<typeof parameters>;

const blending = ({ stage, regenerate }: Values): boolean =>
  stage === 'enclose' && regenerate === 'enclosure';

export const controls: ControlRules<typeof parameters> = {
  rho: { main: true, when: blending },
  r: { main: true, when: (values) => values.stage === 'gate' || values.regenerate === 'survivors' },
  noise: { main: true },
};

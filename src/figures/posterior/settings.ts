import type { Row } from '../core/parameters.ts';
import { COPPER, NEWCOMB, NEWCOMB_ACCEPTED } from './measurements.ts';

/** What θ stands for, and values under which every curve is readable. The priors are our own. */
interface Setting {
  meaning: string;
  data?: Row;
  accepted?: number;
  opening: Record<'mean' | 'sd' | 'second' | 'scale' | 'w', number> &
    Record<'domain' | 'corners', Row>;
}

export type SettingName = 'own' | 'newcomb' | 'copper' | 'coin';

export const SETTINGS: Record<SettingName, Setting> = {
  own: {
    meaning: 'the unknown',
    opening: {
      domain: [-4, 4],
      mean: -0.5,
      sd: 1,
      corners: [-3, -1.5, 0, 1.5],
      second: 2.8,
      scale: 0.5,
      w: 0.3,
    },
  },
  newcomb: {
    meaning: 'passage time, in ns above 24,800',
    data: NEWCOMB,
    accepted: NEWCOMB_ACCEPTED,
    opening: {
      domain: [14, 42],
      mean: 30,
      sd: 4,
      corners: [16, 22, 34, 40],
      second: 20,
      scale: 5,
      w: 0.01,
    },
  },
  copper: {
    meaning: 'copper, in parts per million',
    data: COPPER,
    opening: {
      domain: [1, 6],
      mean: 3,
      sd: 1,
      corners: [1.5, 2.5, 3.5, 5.5],
      second: 5,
      scale: 0.5,
      w: 0.2,
    },
  },
  coin: {
    meaning: 'the chance of heads',
    opening: {
      domain: [0, 1],
      mean: 0.5,
      sd: 0.12,
      corners: [0.2, 0.4, 0.6, 0.8],
      second: 0.9,
      scale: 0.5,
      w: 1,
    },
  },
};

export const settingOf = (values: { source: SettingName; loss: string }): SettingName =>
  values.loss === 'binomial' ? 'coin' : values.source;

/** How each filter is named and coloured. */
export const FILTERS = {
  ukf: { name: 'UKF', term: 'probability' },
  espf: { name: 'ESPF', term: 'posterior' },
  reopening: { name: 'UKF that reopens', term: undefined },
  adaptive: { name: 'Adaptive', term: undefined },
} as const;

export const FILTER_NAMES = Object.keys(FILTERS) as (keyof typeof FILTERS)[];

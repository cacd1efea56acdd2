// The numbers that the prose quotes as outputs, from the code that draws the figures.
import { median } from 'd3-array';
import { NEWCOMB } from '../../figures/posterior/measurements.ts';
import { SETTINGS } from '../../figures/posterior/settings.ts';
import type { Loss } from '../../possibility/losses/index.ts';
import { posterior } from '../../possibility/update.ts';
import { fixed } from '../../ui/format.ts';

const { domain, w, scale } = SETTINGS.newcomb.opening;
const peakOf = (loss: Loss): string =>
  fixed(posterior({ prior: { type: 'vacuous' }, loss, w, domain }).modeSet[0][0], 1);

export default {
  newcomb: {
    squared: peakOf({ type: 'squared', data: NEWCOMB }),
    huber: peakOf({ type: 'huber', data: NEWCOMB, delta: scale }),
    median: median(NEWCOMB),
  },
};

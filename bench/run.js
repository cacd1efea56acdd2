// docs/performance.md holds the current figures, and says how each is measured.
import { benchDrags } from './drags.js';
import { benchKernels } from './kernels.js';
import { LAB } from './lab.js';
import { benchLibrary } from './library.js';
import { benchOrbit } from './orbit.js';
import { PAGES } from './pages.js';

const PARTS = {
  orbit: benchOrbit,
  kernels: benchKernels,
  library: benchLibrary,
  ...LAB,
  ...PAGES,
  drags: benchDrags,
};

const [part, ...only] = process.argv.slice(2);
if (part && !Object.hasOwn(PARTS, part)) throw new Error(`Choose one of ${Object.keys(PARTS)}.`);
for (const bench of part ? [PARTS[part]] : Object.values(PARTS)) await bench(only);

// docs/performance.md holds the current figures, and says how each is measured.
import { benchBrowser } from './browser.js';
import { benchKernels } from './kernels.js';
import { benchLibrary } from './library.js';

await benchBrowser();
benchLibrary();
await benchKernels();

// Fits a line to the table on standard input, and prints what that cost.
import { buffer } from 'node:stream/consumers';
import { fit, readTable } from '../dist/lib/index.js';

const peakMegabytes = () => process.resourceUsage().maxRSS / 1024;

const idle = peakMegabytes();
const bytes = await buffer(process.stdin);
const start = performance.now();
const { columns } = readTable(bytes);
const read = performance.now();
fit({ columns, x: 'x', y: 'y', model: 'line', loss: process.argv[2] });
console.log(
  JSON.stringify({
    'readTable, ms': read - start,
    'fit, ms': performance.now() - read,
    'added memory at its peak, MB': peakMegabytes() - idle,
  }),
);

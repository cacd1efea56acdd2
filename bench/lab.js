// The lab: its formulas against mathjs, how it scales, and a large table in the page.
import { execSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { range } from 'd3-array';
import * as math from 'mathjs';
import { bundled } from '../scripts/bundled.js';
import { compare, grab } from './drag.js';
import { grabPeers } from './drags.js';
import { csvOf, noisyLine } from './inputs.js';
import { liveFigure, onStage } from './stage.js';
import { rounded, time } from './time.js';

const LOSSES = [
  '(y - t * x)^2',
  'abs(y - t * x)',
  'log(1 + (y - t * x)^2 / 4)',
  'abs(y - t * x) < 1 ? (y - t * x)^2 / 2 : abs(y - t * x) - 0.5',
  'exp(t * x / 10) - y * t * x / 10',
];

async function benchFormulas() {
  const { parseFormula } = (await bundled('src/input/formula/parse.ts')).module;
  const { compile } = (await bundled('src/input/formula/compile.ts')).module;
  const { x, y } = noisyLine(100);
  const thetas = range(0, 4, 0.004);
  const total = (loss) => thetas.reduce((sum, t) => sum + loss(t), 0);

  function row(text) {
    const ours = compile(parseFormula(text), ['t'], new Map(Object.entries({ x, y })), x.length);
    const theirs = math.compile(text);
    const scope = new Map();
    const both = [
      (t) => ours.sum([t]),
      (t) =>
        x.reduce(
          (sum, _, i) => sum + theirs.evaluate(scope.set('t', t).set('x', x[i]).set('y', y[i])),
          0,
        ),
    ];
    if (Math.abs(total(both[0]) / total(both[1]) - 1) > 1e-9) throw new Error(`${text} differs`);
    const [ms, peer] = both.map((loss) => time(() => total(loss)));
    return [text, { ms, 'times faster': rounded(peer / ms) }];
  }
  console.log('A typed loss at 1,000 values over 100 rows, against mathjs’s compiled form');
  console.table(Object.fromEntries(LOSSES.map(row)));
}

function benchScaling() {
  const costs = {};
  for (const loss of ['squared', 'cauchy']) {
    const [small, large] = [100_000, 1_000_000].map((rows) =>
      JSON.parse(
        // Behind a pipe, as a direct child would inherit this process's peak of memory.
        execSync(`cat | node bench/one-fit.js ${loss}`, {
          input: csvOf(noisyLine(rows)),
        }),
      ),
    );
    for (const name of Object.keys(small))
      costs[`${loss}: ${name}`] = {
        '100,000 rows': rounded(small[name]),
        '1,000,000 rows': rounded(large[name]),
        ratio: rounded(large[name] / small[name]),
      };
  }
  console.log('Reading a table and fitting a line, each in a process of its own');
  console.table(costs);
}

async function benchPage(stage) {
  const folder = mkdtempSync(join(tmpdir(), 'maxitive-'));
  async function open(rows) {
    const page = await stage.newPage();
    await page.goto(`${stage.site.url}lab/`);
    const lab = await liveFigure(page, 'lab');
    const file = join(folder, `${rows}.csv`);
    writeFileSync(file, csvOf(noisyLine(rows)));
    const start = performance.now();
    await lab.locator('input[type=file]').setInputFiles(file);
    await page
      .getByRole('status')
      .getByText(/b is (2|1\.99)/)
      .waitFor({ timeout: 300_000 });
    const seconds = rounded((performance.now() - start) / 1000);
    console.log(
      `The page fits ${rows} rows (${rounded(statSync(file).size / 1e6)} MB) in ${seconds} s`,
    );
    return page;
  }

  await (await open(1_000_000)).close();
  const drags = await grabPeers(stage);
  for (const name of ['w', 'alpha']) {
    const page = await open(100_000);
    drags[name] = await grab(page, page.locator(`[data-parameter=${name}] [type=range]`).first());
  }
  rmSync(folder, { recursive: true });
  console.log('The whole cost of a drag step on 100,000 rows, in ms');
  console.table(
    Object.fromEntries(
      Object.entries(await compare(drags)).map(([name, ms]) => [name, rounded(ms)]),
    ),
  );
}

export const LAB = {
  formulas: benchFormulas,
  scaling: benchScaling,
  lab: () => onStage(benchPage),
};

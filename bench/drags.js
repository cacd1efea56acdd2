// Every figure under a real mouse, beside a slider wired to nothing and the two peers.
import { median } from 'd3-array';
import { build } from 'vite';
import { compare, grab } from './drag.js';
import { HEAVY } from './heavy.js';
import { FIGURES, liveFigure, onStage } from './stage.js';
import { rounded } from './time.js';

const SLIDER =
  '<input type="range" min="0.1" max="5" step="0.02" style="width:240px"><div><output></output></div>';

async function scriptOf(peer) {
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    build: {
      write: false,
      lib: { entry: `bench/peers/${peer}.js`, formats: ['iife'], name: peer },
    },
  });
  return output[0].code;
}

const SCRIPTS = { plot: await scriptOf('plot'), mafs: await scriptOf('mafs') };

/** The drags that every other is measured against. */
export async function grabPeers({ blog, newPage }) {
  const drags = {};
  for (const name of ['empty', 'plot', 'mafs']) {
    const page = await newPage();
    await page.goto(blog.post(SLIDER));
    if (name !== 'empty') {
      await page.addScriptTag({ content: SCRIPTS[name] });
      await page.locator('output svg').first().waitFor();
    }
    drags[name] = await grab(page, page.locator('input'));
  }
  return drags;
}

function casesOf({ addressesOf }, id) {
  const slider = '.controls input[type=range]';
  const each = (prefix, values) =>
    Object.entries(addressesOf(id, values)).map(([host, url]) => [prefix + host, url, slider]);
  const only = process.env.CASES?.split(',');
  return [
    ...each('', {}),
    ['handle', addressesOf(id).chapter, '.handle'],
    ...each('heavy ', HEAVY[id]),
  ].filter(([name]) => only?.includes(name) ?? true);
}

/** The peers are opened anew too, so that no page's code has had longer to warm up. */
async function costsOf(stage, id) {
  const drags = await grabPeers(stage);
  for (const [name, url, control] of casesOf(stage, id)) {
    const page = await stage.newPage();
    await page.goto(url);
    const figure = await liveFigure(page, id);
    if (await figure.getByRole('alert').count()) throw new Error(`${id} refused ${url}`);
    drags[name] = await grab(page, figure.locator(control).first());
  }
  const costs = await compare(drags);
  await stage.closePages();
  return costs;
}

export const benchDrags = (ids) =>
  onStage(async (stage) => {
    const costs = new Map();
    for (const id of ids.length > 0 ? ids : FIGURES.map((figure) => figure.id))
      costs.set(id, await costsOf(stage, id));

    const typical = (cost) => rounded(median(costs.values(), cost));
    console.log(
      `A drag step costs ${typical(({ empty }) => empty)} ms on a slider wired to nothing.`,
      `Plot adds ${typical(({ plot, empty }) => plot - empty)} ms,`,
      `and Mafs ${typical(({ mafs, empty }) => mafs - empty)}. What ours add, over what Plot adds:`,
    );
    const row = ([id, { empty, plot, ...rest }]) => [
      id,
      Object.fromEntries(
        Object.entries(rest).map(([name, cost]) => [
          name,
          rounded((cost - empty) / (plot - empty)),
        ]),
      ),
    ];
    console.table(Object.fromEntries([...costs].map(row)));
  });

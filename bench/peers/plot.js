// A plain prior, evidence and posterior in Observable Plot, redrawn as its docs advise.
import { line, plot } from '@observablehq/plot';
import { ticks } from 'd3-array';
import { curvesAt } from './curves.js';

const slider = document.querySelector('input');
const thetas = ticks(-4, 4, 200);

function draw() {
  const marks = curvesAt(slider.valueAsNumber).map(({ y, colour }) =>
    line(thetas, { x: (theta) => theta, y, stroke: colour }),
  );
  document.querySelector('output').replaceChildren(plot({ marks }));
}

slider.addEventListener('input', draw);
draw();

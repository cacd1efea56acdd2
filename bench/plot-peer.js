// The peer: a plain prior, evidence and posterior in Observable Plot, redrawn as its docs advise.
const { Plot, d3 } = globalThis;
const slider = document.querySelector('input');
const thetas = d3.ticks(-4, 4, 200);

function draw() {
  const prior = (theta) => Math.exp(-((theta + 0.5) ** 2) / 2);
  const evidence = (theta) => Math.exp(-slider.valueAsNumber * (theta - 1.3) ** 2);
  const consistency = d3.max(thetas, (theta) => prior(theta) * evidence(theta));
  const posterior = (theta) => (prior(theta) * evidence(theta)) / consistency;
  const line = (y, stroke) => Plot.line(thetas, { x: (theta) => theta, y, stroke });
  const marks = [line(prior, 'blue'), line(evidence, 'orange'), line(posterior, 'purple')];
  document.querySelector('output').replaceChildren(Plot.plot({ marks }));
}

slider.addEventListener('input', draw);
draw();

// The same in Mafs.
import { Coordinates, Mafs, Plot } from 'mafs';
import styles from 'mafs/core.css?inline';
import { createElement as h, useSyncExternalStore } from 'react';
import { createRoot } from 'react-dom/client';
import { curvesAt } from './curves.js';

const slider = document.querySelector('input');

function subscribe(changed) {
  slider.addEventListener('input', changed);
  return () => slider.removeEventListener('input', changed);
}

function Figure() {
  const w = useSyncExternalStore(subscribe, () => slider.valueAsNumber);
  return h(
    Mafs,
    { width: 640, height: 400, viewBox: { x: [-4, 4], y: [0, 1] }, preserveAspectRatio: false },
    h(Coordinates.Cartesian),
    ...curvesAt(w).map(({ y, colour }) => h(Plot.OfX, { y, color: colour })),
  );
}

document.head.append(Object.assign(document.createElement('style'), { textContent: styles }));
createRoot(document.querySelector('output')).render(h(Figure));

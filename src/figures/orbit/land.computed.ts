// Coasts from Natural Earth, which is in the public domain, thinned to what a small map can show.
import { geoEquirectangular, geoPath } from 'd3-geo';
import { feature } from 'topojson-client';
import world from 'world-atlas/land-110m.json' with { type: 'json' };
import type { Point } from '../../numerics/trace.ts';
import { WEST } from './map-frame.ts';

const DEGREES_APART = 2.5;

const inDegrees = geoEquirectangular()
  .rotate([-WEST - 180, 0])
  .scale(180 / Math.PI)
  .translate([WEST + 180, 0])
  .reflectY(true);

const coasts: Point[][] = [];

function lineTo(x: number, y: number): void {
  const coast = coasts[coasts.length - 1];
  const last = coast.at(-1);
  if (!last || Math.hypot(x - last[0], y - last[1]) > DEGREES_APART)
    coast.push([Math.round(x), Math.round(y)]);
}

const ignore = (): void => {};
const topology = world as unknown as Parameters<typeof feature>[0];

geoPath(inDegrees, {
  moveTo(x, y) {
    coasts.push([]);
    lineTo(x, y);
  },
  lineTo,
  beginPath: ignore,
  closePath: ignore,
  arc: ignore,
})(feature(topology, topology.objects.land));

export default coasts.filter((coast) => coast.length > 3);

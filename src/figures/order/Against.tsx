import { greatest } from 'd3-array';
import type { ReactNode } from 'react';
import { clamp, type Interval } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { over } from '../../possibility/polyline.ts';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, Label, Region } from '../../ui/plot/marks.tsx';
import type { Term } from '../../ui/terms.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';

/** The marks for fʷ against g, with a track under them for where each is the lower. */
export function Against({ values, result }: { values: Values; result: Result }): ReactNode {
  const { w, peak, top } = values;
  const { f, g, raised, lower, higher } = result;
  const named = w === 1 ? 'f' : 'fʷ';
  const between = (stretch: Interval): Point[] => [
    ...over(raised, stretch),
    ...over(g, stretch).reverse(),
  ];
  function track(name: string, term: Term, stretches: Interval[], y: number): ReactNode {
    const widest = greatest(stretches, ([from, to]) => to - from);
    if (!widest) return null;
    return (
      <>
        <Region lines={stretches.map(between)} term={term} className="deep" />
        <Curve
          lines={stretches.map((stretch) => stretch.map((x) => [x, y]))}
          term={term}
          className="bar"
        />
        <Label point={[clamp((widest[0] + widest[1]) / 2, 1, 5), y]} dy={-0.55} term={term}>
          {name} rules out more
        </Label>
      </>
    );
  }
  return (
    <>
      {track(named, 'possibility', lower, -0.21)}
      {track('g', 'candidate', higher, -0.39)}
      {w !== 1 && <Curve lines={[f]} term="possibility" className="dotted" />}
      <Curve lines={[g]} term="candidate" />
      <Curve lines={[raised]} term="possibility" className="bold" />
      <LabelRow
        labels={[
          { x: peak, text: named, term: 'possibility' },
          { x: peak < (top[0] + top[1]) / 2 ? top[1] : top[0], text: 'g', term: 'candidate' },
        ]}
      />
    </>
  );
}

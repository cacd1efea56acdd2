import type { ReactNode } from 'react';
import type { Interval } from '../../numerics/interval.ts';
import { boundary } from '../../numerics/search.ts';
import type { Point } from '../../numerics/trace.ts';
import { scoreOf } from '../../possibility/score.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { LabelRow } from '../../ui/plot/LabelRow.tsx';
import { Curve, Label, Segment } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import { useSteady } from '../../ui/useSteady.ts';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import { formulaOf } from './describe.ts';
import { parameters, SOURCE, type Values } from './parameters.ts';

const BENDS: Interval = [parameters.bend.min, parameters.bend.max];

/** The scores of two sources, stacked where their product lies, against the score of that product. */
export function Stack({ values, result, set, held }: ViewProps<Values, Result>): ReactNode {
  const { a, b, k, bend } = values;
  const { scoreOfA, scoreOfB, scoreOfProduct, excess, addsUp, curve } = result;
  const stacked = scoreOfA + scoreOfB;
  const top = useSteady(Math.max(3, Math.ceil(Math.max(stacked, scoreOfProduct))), held);
  const shown = (x: number, y: number): Point => [x, Math.min(y, top)];
  const post = (x: number, from: number, to: number): Point[] => [shown(x, from), shown(x, to)];
  const ab = a * b;

  const handles = (
    <>
      <Handle
        label="Bend of the score"
        term="candidate"
        vertical
        point={shown(ab, scoreOfProduct)}
        value={bend}
        range={BENDS}
        step={0.05}
        valueAt={([, y]) => boundary((bend) => scoreOf({ bend, k }, ab) <= y, ...BENDS)}
        onChange={(bend) => set({ bend })}
      />
      {(['a', 'b'] as const).map((name) => (
        <Handle
          key={name}
          label={`${parameters[name].label} ${name}`}
          term={parameters[name].term}
          point={[values[name], 0]}
          value={values[name]}
          range={[SOURCE.min, SOURCE.max]}
          step={SOURCE.step}
          onChange={(to) => set({ [name]: to })}
        />
      ))}
    </>
  );

  return (
    <Plot
      x={across([0, 1])}
      y={upward([0, top])}
      className="stack"
      label="The score against possibility, with the scores of a and b stacked at their product"
      overlay={handles}
    >
      <YAxis ticks={3} />
      <XAxis ticks={[0, 0.5, 1]} title="possibility" />
      {[ab, a, b].map((x, i) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: the three places may coincide.
        <Segment key={i} from={[x, 0]} to={[x, top]} className="dotted faint" />
      ))}
      <Curve lines={[post(a, 0, scoreOfA), post(ab, 0, scoreOfA)]} term="prior" className="post" />
      <Curve
        lines={[post(b, 0, scoreOfB), post(ab, scoreOfA, stacked)]}
        term="evidence"
        className="post"
      />
      <Curve lines={[curve]} term="candidate" className="bold" clip />
      {!addsUp && <Curve lines={[post(ab, stacked, scoreOfProduct)]} term="created" />}
      <Label
        point={shown(ab, (stacked + scoreOfProduct) / 2)}
        anchor={ab < 0.2 ? 'start' : 'end'}
        dx={ab < 0.2 ? 1.1 : -1.1}
        term={addsUp ? 'candidate' : 'created'}
        className="strong"
      >
        {addsUp ? 'fits' : excess > 0 ? 'short' : 'over'}
      </Label>
      <Label point={[1, top]} anchor="end" dy={1.4} term="candidate" className="strong">
        {formulaOf(values)}
      </Label>
      <LabelRow
        labels={[
          { x: ab, text: 'a × b', term: 'product' },
          { x: a, text: 'a', term: 'prior' },
          { x: b, text: 'b', term: 'evidence' },
        ]}
      />
    </Plot>
  );
}

import { memo } from 'react';
import { clamp } from '../../numerics/interval.ts';
import type { Point } from '../../numerics/trace.ts';
import { XAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { Curve, Dots, Label, Rule } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, type Scale, upward } from '../../ui/plot/scale.ts';
import type { Term } from '../../ui/terms.ts';
import type { Cuts } from './cuts.ts';
import type { Values } from './parameters.ts';
import { type Experiment, SHOWN } from './repeats.ts';

const y = upward([SHOWN + 1, 0]);

/** An estimate lies about √dimensions from the truth, and a valid cut is about as wide again. */
function scaleOf(experiment: Experiment): Scale {
  if (experiment.type === 'coin') return across([0, 1]);
  const reach = 2 + 2 * Math.sqrt(experiment.dimensions);
  return across([-reach, reach]);
}

interface LadderProps {
  name: string;
  term: Term;
  cuts: Cuts;
  experiment: Experiment;
  /** Given to the ladder on which a coin's truth can be dragged. */
  bias?: { value: number; set(change: Partial<Values>): void };
}

/** The first repeats, one a row. A cut that misses the truth is bold, and has a dot where it missed. */
export const Ladder = memo(({ name, term, cuts, experiment, bias }: LadderProps) => {
  const x = scaleOf(experiment);
  const truth = experiment.type === 'coin' ? experiment.truth : 0;
  const rungs = (covering: boolean): Point[][] =>
    cuts.first.flatMap(({ pieces, covers }, i) =>
      covers === covering
        ? pieces.map((piece) => piece.map((at): Point => [clamp(at, ...x.domain), i + 1]))
        : [],
    );
  const misses = cuts.first.flatMap(({ covers }, i): Point[] => (covers ? [] : [[truth, i + 1]]));
  const middle = x.invert(50);
  return (
    <Plot
      x={x}
      y={y}
      className="ladder"
      label={`The ${name} cut in each of the first ${SHOWN} repeats`}
      overlay={
        bias && (
          <Handle
            label="True bias, in the plot"
            point={[bias.value, SHOWN + 1]}
            value={bias.value}
            range={[0, 1]}
            step={0.005}
            onChange={(to) => bias.set({ truth: to })}
          />
        )
      }
    >
      <XAxis ticks={[truth]} format={() => 'truth'} />
      <Curve lines={rungs(true)} term={term} className="faint" />
      <Curve lines={rungs(false)} term={term} className="bold" />
      <Rule x={truth} />
      <Dots points={misses} />
      <Label point={[middle, 0]} dy={-0.6} term={term} className="strong">
        {name}
      </Label>
      <Label point={[middle, SHOWN + 1]} dy={2.8}>
        {misses.length} of {SHOWN} miss
      </Label>
    </Plot>
  );
});

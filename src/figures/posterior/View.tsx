import { greatest, tickStep } from 'd3-array';
import type { ReactNode } from 'react';
import { equal } from '../../numerics/equal.ts';
import type { Interval } from '../../numerics/interval.ts';
import { XAxis, YAxis } from '../../ui/plot/axes.tsx';
import { Handle } from '../../ui/plot/Handle.tsx';
import { LabelRow, type RowLabel } from '../../ui/plot/LabelRow.tsx';
import { Curve, downTo, Label, Region, Rule } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, type Scale, upward } from '../../ui/plot/scale.ts';
import { Still } from '../../ui/Still.tsx';
import type { Term } from '../../ui/terms.ts';
import { useSame } from '../../ui/useSame.ts';
import type { ViewProps } from '../core/declaration.ts';
import { Additive } from './Additive.tsx';
import { Consistency } from './Consistency.tsx';
import type { Result } from './compute.ts';
import { DataHandles, DataStrip, STRIP } from './DataStrip.tsx';
import { Equation } from './Equation.tsx';
import { CEILING, levelOf, possibilityAt } from './heights.ts';
import { Needle, type Side } from './Needle.tsx';
import { PriorHandles } from './PriorHandles.tsx';
import { rangeOf, type Values } from './parameters.ts';
import { SETTINGS, settingOf } from './settings.ts';

const y = upward([STRIP, 1]);

/** The middle of the widest of some intervals. */
function centreOf(pieces: Interval[]): number | undefined {
  const widest = greatest(pieces, ([from, to]) => to - from);
  return widest && (widest[0] + widest[1]) / 2;
}

function labelsOf({ prior, evidence, modeSet }: Result, range: Interval): RowLabel[] {
  const peaks: [Term, Interval[]][] = [
    ['prior', prior.peaks],
    ['posterior', modeSet],
    ['evidence', evidence.peaks],
  ];
  return peaks.flatMap(([term, pieces]) => {
    // A flat line can be named anywhere, so its name keeps out of the way.
    const x = equal(pieces, [range]) ? range[0] : centreOf(pieces);
    return x === undefined ? [] : { x, term, text: term };
  });
}

// The per cent of the plot's width that the close-up, or the label of c, needs beside the peak.
const ROOM = 36;

/** The close-up keeps off the prior if it can, and the label of c takes the side that is left. */
function sidesOf({ modeSet, prior, needle }: Result, x: Scale): Record<'needle' | 'label', Side> {
  const peak = x(centreOf(modeSet) ?? 0);
  if (!needle) return { needle: 'right', label: peak > ROOM ? 'left' : 'right' };
  const priorOnRight = x(centreOf(prior.peaks) ?? 0) > peak;
  return peak > (priorOnRight ? ROOM : 100 - ROOM)
    ? { needle: 'left', label: 'right' }
    : { needle: 'right', label: 'left' };
}

export function View({ values, result, set, held }: ViewProps<Values, Result>): ReactNode {
  const { log, alpha } = values;
  const range = rangeOf(values);
  const x = across(range);
  const step = tickStep(...range, 200);
  const { meaning, accepted } = SETTINGS[settingOf(values)];

  // The strength moves only the curves and their labels.
  const scene = useSame({ ...values, w: undefined, set });
  const mode = centreOf(result.modeSet);
  const sides = sidesOf(result, x);
  const level = levelOf(alpha, log);
  const bars = (pieces: Interval[], height: number) =>
    pieces.map(([from, to]) => [[from, height] as const, [to, height] as const]);

  return (
    <>
      <Still on={scene}>
        <Equation log={log} />
      </Still>
      <Plot
        x={x}
        y={y}
        className={values.additive ? 'curves short' : 'curves'}
        label="The prior, the evidence, their product and the posterior, over the data"
        overlay={
          <>
            {result.needle && <Needle needle={result.needle} alpha={alpha} side={sides.needle} />}
            <Still on={scene}>
              <PriorHandles values={values} set={set} step={step} />
              <DataHandles values={values} set={set} step={step} />
              <Handle
                label="Level α, in the plot"
                term="posterior"
                vertical
                point={[range[1], level]}
                value={alpha}
                range={[0, 1]}
                step={0.01}
                valueAt={([, height]) => possibilityAt(height, log)}
                onChange={(to) => set({ alpha: to })}
              />
            </Still>
          </>
        }
      >
        <Still on={scene}>
          <YAxis ticks={[0, 0.5, 1]} format={(tick) => String(log ? tick * CEILING : tick)} />
          <XAxis
            ticks={6}
            title={
              <>
                <tspan className="symbol">θ</tspan>, {meaning}
              </>
            }
          />
          {accepted !== undefined && accepted > range[0] && accepted < range[1] && (
            <>
              <Rule x={accepted} className="dotted" />
              <Label point={[accepted, 1]} anchor="start" dx={0.3} dy={1.2}>
                truth
              </Label>
            </>
          )}
        </Still>
        {!log && <Region lines={result.posterior.map((line) => downTo(line))} term="posterior" />}
        <Curve lines={result.product} term="product" className="thin dashed" clip={log} />
        <Curve lines={result.prior.lines} term="prior" clip={log} />
        <Curve lines={result.evidence.lines} term="evidence" clip={log} />
        <Curve lines={result.posterior} term="posterior" className="bold" clip={log} />
        <Curve lines={bars(result.cut, level)} term="posterior" className="bar" />
        <Curve lines={bars(result.modeSet, log ? 0 : 1)} term="posterior" className="mode" />
        <Still on={scene}>
          <Rule y={level} term="posterior" className="faint" />
          <Label
            point={[range[1], level]}
            anchor="end"
            dx={-0.9}
            dy={level > 0.9 ? 1.1 : -0.5}
            term="posterior"
          >
            <tspan className="symbol">α</tspan>-cut
          </Label>
          <DataStrip values={values} />
        </Still>
        <Consistency mode={mode} side={sides.label} logC={result.logC} range={range} log={log} />
        <LabelRow labels={labelsOf(result, range)} />
      </Plot>
      {values.additive && <Additive x={x} result={result} held={held} />}
    </>
  );
}

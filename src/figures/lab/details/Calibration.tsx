import type { ReactNode } from 'react';
import type { HeldOut } from '../../../input/analysis/held-out.ts';
import { clamp, type Interval } from '../../../numerics/interval.ts';
import type { Point } from '../../../numerics/trace.ts';
import { percent, significant, tenTo } from '../../../ui/format.ts';
import { XAxis, YAxis } from '../../../ui/plot/axes.tsx';
import { Curve, Dots, Label, Rule } from '../../../ui/plot/marks.tsx';
import { Plot } from '../../../ui/plot/Plot.tsx';
import { across, upward } from '../../../ui/plot/scale.ts';
import { parameters } from '../parameters.ts';
import { counted } from '../wording.ts';

interface CalibrationProps {
  heldOut: HeldOut;
  target: number;
  /** Absent while the curve is for other settings than the present ones. */
  onUse?(w: number): void;
}

/** Three digits, rounded down, since a stronger w may no longer reach the target. */
function roundedDown(w: number): number {
  const unit = 10 ** (Math.floor(Math.log10(w)) - 2);
  return Number((Math.floor(w / unit) * unit).toPrecision(3));
}

export function Calibration({ heldOut, target, onUse }: CalibrationProps): ReactNode {
  const { curve, coverage, rows, conformal } = heldOut;
  const w = heldOut.w && clamp(roundedDown(heldOut.w), parameters.w.min, parameters.w.max);
  const points = curve.map(([strength, share]): Point => [Math.log10(strength), share]);
  const span: Interval = [points[0][0], points[points.length - 1][0]];
  const held = counted(rows.heldOut, 'held-out row');
  return (
    <div className="calibration">
      <p className="caption">Held-out rows inside the band</p>
      <Plot
        x={across(span)}
        y={upward([0, 1])}
        className="coverage"
        label="The share of held-out rows in their bands, against the strength"
      >
        <YAxis ticks={[0, 0.5, 1]} format={percent} />
        <XAxis ticks={3} format={tenTo} title={<tspan className="symbol">w</tspan>} />
        <Rule y={target} className="dashed" />
        <Label point={[span[1], target]} anchor="end" dy={1.1}>
          target
        </Label>
        <Curve lines={[points]} term="evidence" />
        {heldOut.w && (
          <Dots points={[[Math.log10(heldOut.w), coverage]]} term="evidence" className="large" />
        )}
      </Plot>
      <p className="small-print">
        {w
          ? `The strongest w found to reach the target is ${significant(w)}, which covers ${percent(coverage)} of ${held}. Its band is for new rows, not for the curve.`
          : `No strength tried reaches the target. The best covers ${percent(coverage)} of ${held}.`}
        {conformal !== null &&
          ` A split conformal band would be ± ${significant(conformal)} about the fit to the other rows.`}
      </p>
      {w && (
        <button type="button" className="chip" aria-disabled={!onUse} onClick={() => onUse?.(w)}>
          Use this strength
        </button>
      )}
    </div>
  );
}

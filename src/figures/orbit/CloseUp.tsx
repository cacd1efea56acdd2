import { range, tickStep } from 'd3-array';
import { memo, type ReactNode } from 'react';
import { type Level, smolyakPattern } from '../../filtering/smolyak.ts';
import { dot, transpose } from '../../numerics/matrix.ts';
import type { Point } from '../../numerics/trace.ts';
import { Curve, Dots, Label, Region } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import { distance } from './describe.ts';
import type { Claim, Moment } from './moments.ts';

const IN_TRACK = 1;
const UPWARD = [
  { axis: 0, name: 'radial' },
  { axis: 2, name: 'cross-track' },
];

/** The outline of a claim's shadow on the plane of in-track and another axis. */
function shadowOf({ centre, factor }: Claim, axis: number): Point[] {
  const [a, b] = [factor[IN_TRACK], factor[axis]];
  const width = Math.sqrt(dot(a, a));
  const lean = dot(a, b) / width;
  const rest = Math.sqrt(Math.max(0, dot(b, b) - lean * lean));
  return range(49).map((i) => {
    const [cos, sin] = [Math.cos((i * Math.PI) / 24), Math.sin((i * Math.PI) / 24)];
    return [centre[IN_TRACK] + width * cos, centre[axis] + lean * cos + rest * sin];
  });
}

/** A point's position depends on its first three units alone, so many points share each of these. */
const pointsOf = ({ centre, factor }: Claim, axis: number, level: Level): Point[] =>
  transpose(smolyakPattern(3, level).units).map((u) => [
    centre[IN_TRACK] + dot(factor[IN_TRACK], u),
    centre[axis] + dot(factor[axis], u),
  ]);

/** A round half-width that shows the whole of a claim. */
function reachOf({ centre, factor }: Claim): number {
  const needed =
    1.3 * Math.max(...factor.map((row, i) => Math.abs(centre[i]) + Math.hypot(...row)));
  const step = tickStep(0, needed, 3);
  return step * Math.ceil(needed / step);
}

/** Both filters' claims around the truth, which is the cross, just after a measurement. */
export const CloseUp = memo(({ moment, level }: { moment?: Moment; level: Level }): ReactNode => {
  const { ukf, espf } = moment ?? {};
  const framed = espf ?? ukf;
  const reach = framed ? reachOf(framed) : 1;
  const ukfOutside = ukf?.centre.some((metres) => Math.abs(metres) > reach);
  const arm = reach / 14;
  return UPWARD.map(({ axis, name }, panel) => {
    const ukfAt = ukf && ([ukf.centre[IN_TRACK], ukf.centre[axis]] as const);
    const beyond = ukfAt ? Math.max(...ukfAt.map(Math.abs)) / reach : 0;
    const marker = ukfAt?.map((metres) => metres / Math.max(1, beyond)) as Point | undefined;
    return (
      <Plot
        key={name}
        x={across([-reach, reach])}
        y={upward([-reach, reach])}
        className="close-up"
        label={`Each filter’s claim around the truth, ${name} against in-track`}
      >
        {espf && (
          <>
            <Region lines={[shadowOf(espf, axis)]} term="posterior" />
            <Curve lines={[shadowOf(espf, axis)]} term="posterior" className="thin" />
            <Dots points={pointsOf(espf, axis, level)} term="posterior" className="fine" />
          </>
        )}
        {moment && (
          <Curve
            className="thin"
            lines={[
              [
                [-arm, 0],
                [arm, 0],
              ],
              [
                [0, -arm],
                [0, arm],
              ],
            ]}
          />
        )}
        {ukf && <Curve lines={[shadowOf(ukf, axis)]} term="probability" clip />}
        {marker && (
          <Dots points={[marker]} term="probability" className={beyond > 1 ? '' : 'fine'} />
        )}
        {panel === 0 && (
          <>
            <Label point={[reach, reach]} anchor="end" dx={-0.4} dy={1.2} term="posterior">
              {espf && 'ESPF'}
            </Label>
            <Label point={[-reach, -reach]} anchor="start" dx={0.4} dy={-0.5} term="probability">
              {ukf && (ukfOutside ? `UKF, ${distance(Math.hypot(...ukf.centre))} away` : 'UKF')}
            </Label>
          </>
        )}
        <Label point={[-reach, reach]} anchor="start" dx={0.4} dy={1.2}>
          ↑ {name}
        </Label>
        <Label point={[reach, -reach]} anchor="end" dx={-0.4} dy={-0.5}>
          {(panel === 1 || !ukfOutside) && 'in-track →'}
        </Label>
        <Label
          point={[panel ? reach : -reach, reach]}
          anchor={panel ? 'end' : 'start'}
          dy={-0.5}
          className={panel ? '' : 'strong'}
        >
          {panel ? framed && `${distance(2 * reach)} across` : 'Close-up (+ truth)'}
        </Label>
      </Plot>
    );
  });
});

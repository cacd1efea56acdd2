import type { ReactNode } from 'react';
import { clamp } from '../../numerics/interval.ts';
import { fixed, significant } from '../../ui/format.ts';
import { Dots, Label, Rule, Segment } from '../../ui/plot/marks.tsx';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';

// Nats to each side of log c.
const REACH = 8;

const nats = (x: number): string => (Number.isFinite(x) ? fixed(x, 2) : significant(x));

/** The two consistency bounds of B §4.3, and the two D_max that keep them from log c. */
export function Bounds({ result }: ViewProps<Values, Result>): ReactNode {
  const { logC, bounds, dMaxGToPosterior, dMaxPosteriorToG, onWholeLine, thetas } = result;
  const [lower, upper] = bounds.map((bound) => clamp(bound - logC, -REACH, REACH));
  const rows = [
    ['lost', dMaxGToPosterior, onWholeLine?.lost],
    ['created', dMaxPosteriorToG, onWholeLine?.created],
  ] as const;
  return (
    <>
      <Plot
        x={across([-REACH, REACH])}
        y={upward([-1, 1])}
        className="bounds"
        label={`The bounds ${nats(bounds[0])} and ${nats(bounds[1])} hold log c, ${nats(logC)}, between them`}
      >
        <Rule y={0} className="faint" />
        <Segment from={[lower, 0]} to={[0, 0]} term="lost" className="bar" />
        <Segment from={[0, 0]} to={[upper, 0]} term="created" className="bar" />
        <Dots points={[[0, 0]]} className="large" />
        <Label point={[0, 0]} dy={-0.9}>
          log <tspan className="symbol">c</tspan> = {nats(logC)}, and its bounds
        </Label>
        <Label point={[-REACH, 0]} anchor="start" dy={1.6} term="lost">
          lower {nats(bounds[0])}
        </Label>
        <Label point={[REACH, 0]} anchor="end" dy={1.6} term="created">
          upper {nats(bounds[1])}
        </Label>
      </Plot>
      <table className="numbers">
        <thead>
          <tr>
            <th scope="col">
              <var>D</var>
              <sub>max</sub>
            </th>
            <th scope="col">{thetas.length} points</th>
            <th scope="col">Real line</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(([term, onPoints, onLine]) => (
            <tr key={term}>
              <th scope="row" data-term={term}>
                Most {term}
              </th>
              <td>{nats(onPoints)}</td>
              <td>{onLine === undefined ? 'not drawn' : nats(onLine)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}

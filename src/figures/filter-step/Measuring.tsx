import type { ReactNode } from 'react';
import { Curve, Dots, Region } from '../../ui/plot/marks.tsx';
import { circleOf, outlineOf, overlapOf } from '../shared/ellipses.ts';
import type { Outcome, Result } from './compute.ts';
import type { Values } from './parameters.ts';

const COARSE = circleOf(40);

function Next({ outcome }: { outcome: Outcome }): ReactNode {
  if (outcome.kind === 'lost') return null;
  return (
    <>
      {outcome.kind === 'enclosed' && (
        <>
          <Curve lines={outcome.family.map((e) => outlineOf(e, COARSE))} className="trail" clip />
          <Curve lines={[outlineOf(outcome.yours)]} term="candidate" className="dashed" clip />
        </>
      )}
      {outcome.kind === 'reopened' && (
        <Curve
          lines={outcome.tried.map((e) => outlineOf(e))}
          term="created"
          className="thin dashed"
          clip
        />
      )}
      <Curve lines={[outlineOf(outcome.next)]} term="posterior" className="bold" clip />
    </>
  );
}

/** The reading, and what the gate or the enclosure makes of it. */
export function Measuring({ values, result }: { values: Values; result: Result }): ReactNode {
  const { forecast, allowed, gate, survivors, outcome } = result;
  const enclosing = values.stage === 'enclose';
  const bound = [outlineOf(allowed)];
  return (
    <>
      <Region lines={bound} term="evidence" clip />
      <Region
        lines={[overlapOf(forecast.widened, allowed)]}
        term="posterior"
        className="deep"
        clip
      />
      <Curve lines={bound} term="evidence" clip />
      {(!enclosing || values.regenerate === 'survivors') && (
        <>
          <Curve lines={[outlineOf(gate)]} term="evidence" className="thin dashed" clip />
          <Dots points={survivors} term="posterior" className="large" />
        </>
      )}
      {enclosing && <Next outcome={outcome} />}
    </>
  );
}

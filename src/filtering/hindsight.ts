// When the ESPF looks back over its measurements. It does so only as a pass begins.
import { SingularMatrix } from '../numerics/matrix.ts';
import { type Ellipsoid, logDetShape } from './ellipsoid.ts';
import { LostTrack, type Model, type Timed } from './model.ts';
import { refutes, resolveSupport, type Stretch, stretchFrom } from './resolve.ts';

export interface HindsightOptions {
  /** Solve again since the last opening, while the support is too wide for step 4. On by default. */
  resolve?: boolean;
  /** Check that one path fits each few passes, which assumes no process noise. Off by default. */
  audit?: boolean;
}

export interface Hindsight<M> {
  /** The support to predict from, and whether the audit has refuted it. */
  before(support: Ellipsoid, seconds: number): { support: Ellipsoid; refuted: boolean };
  /** `opened` is the fresh support, if this measurement reopened the model. */
  after(measurement: M, seconds: number, blur: number, opened?: Ellipsoid): void;
}

/** A gap so many times the one before it lies between passes. */
const NEW_PASS = 4;
/** With the sensor's bound widened by less than this, step 4 does well enough alone. */
const SHARP = 2;
/** In measurements. A longer stretch would cost time with its square. */
const LONGEST_STRETCH = 400;
const PASSES_AN_AUDIT = 6;

/** Hindsight is a second chance, so its failure is not the track's. */
function attempt<Found>(solve: () => Found): Found | undefined {
  try {
    return solve();
  } catch (error) {
    if (!(error instanceof LostTrack || error instanceof SingularMatrix)) throw error;
  }
}

export function hindsight<M extends Timed>(
  model: Model<M>,
  start: Ellipsoid,
  { resolve = true, audit = false }: HindsightOptions,
): Hindsight<M> {
  let sinceOpening: Stretch<M> | undefined = stretchFrom(start);
  let sinceAudit: Stretch<M> | undefined;
  let passes = 0;
  let last = { seconds: Infinity, blur: Infinity };

  function tightened(support: Ellipsoid, stretch: Stretch<M>): Ellipsoid {
    const solved = resolve && attempt(() => resolveSupport(model, stretch));
    if (!solved || logDetShape(solved) >= logDetShape(support)) return support;
    sinceOpening = undefined;
    return solved;
  }

  return {
    before(support, seconds) {
      if (!(seconds > NEW_PASS * last.seconds)) return { support, refuted: false };
      if (last.blur < SHARP) sinceOpening = undefined;
      if (sinceOpening) return { support: tightened(support, sinceOpening), refuted: false };
      if (!audit || (sinceAudit && ++passes < PASSES_AN_AUDIT)) return { support, refuted: false };
      const stretch = sinceAudit;
      sinceAudit = stretchFrom(support);
      passes = 0;
      return { support, refuted: Boolean(stretch && attempt(() => refutes(model, stretch))) };
    },
    after(measurement, seconds, blur, opened) {
      if (opened) [sinceOpening, sinceAudit] = [stretchFrom(opened), undefined];
      if (sinceOpening?.steps.length === LONGEST_STRETCH) sinceOpening = undefined;
      if (sinceAudit?.steps.length === LONGEST_STRETCH) sinceAudit = undefined;
      (sinceOpening ?? sinceAudit)?.steps.push([measurement, opened ? 0 : seconds]);
      last = { seconds, blur: opened ? Infinity : blur };
    },
  };
}

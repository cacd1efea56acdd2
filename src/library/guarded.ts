// These check their own fields, for the figures use them too. Only the argument itself is checked here.
import * as fitting from '../input/analysis/fit.ts';
import { readTable as read, type Table, type TableSource } from '../input/table.ts';
import { show } from '../numerics/checks.ts';
import * as scenario from '../orbit/scenario.ts';
import * as tracking from '../orbit/track.ts';
import type { TrackInput } from '../orbit/track-input.ts';
import * as updating from '../possibility/update.ts';
import { checkObject } from './checks.ts';

/** Bayes' rule for possibility functions: prior × exp(−w · loss), divided by its supremum. */
export function posterior(input: updating.PosteriorInput): updating.Posterior {
  checkObject('The input of posterior', input, 'prior, loss, w, domain');
  return updating.posterior(input);
}

/** The posterior of a typed model's unknowns, given a table. It searches, and can miss a narrow peak. */
export function fit(input: fitting.FitInput): fitting.Fit {
  checkObject('The input of fit', input, 'columns, y, model, loss');
  return fitting.fit(input);
}

/** Two days of noisy range and range-rate measurements of a satellite. */
export function simulatePasses(input: scenario.Scenario): scenario.Passes {
  checkObject('The input of simulatePasses', input, 'seed');
  return scenario.simulatePasses(input);
}

/** Runs a filter over a satellite's measurements, and gives its estimate after each. */
export function track(input: TrackInput): tracking.TrackStep[] {
  checkObject('The input of track', input, 'filter, initialGuess, measurements');
  return tracking.track(input);
}

/** Reads CSV or TSV. Throws `Unreadable`, with the line and the fix, where it would have to guess. */
export function readTable(source: TableSource): Table {
  if (
    typeof source !== 'string' &&
    !ArrayBuffer.isView(source) &&
    !(source instanceof ArrayBuffer)
  ) {
    throw new TypeError(
      `source must be a Uint8Array, an ArrayBuffer or the table’s text, but is ${show(source)}. Read the file first.`,
    );
  }
  return read(source);
}

import { memo, type ReactNode } from 'react';
import type { ViewProps } from '../core/declaration.ts';
import { comparisons } from './claims.ts';
import type { Experiment } from './experiment.ts';
import { FILTERS } from './filters.ts';
import { Outcomes } from './Outcomes.tsx';
import { SEEDS, type Values } from './parameters.ts';
import { Spread } from './Spread.tsx';

const COLUMNS = ['ukf', 'espf'] as const;

const AgainstThePaper = ({ experiment }: { experiment: Experiment }): ReactNode => (
  <details>
    <summary>The paper’s Table 2, beside this run</summary>
    <table className="numbers claims">
      <thead>
        <tr>
          <td />
          {COLUMNS.map((filter) => (
            <th key={filter} scope="col" className="words" data-term={FILTERS[filter].term}>
              {FILTERS[filter].name}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {comparisons(experiment).map((row) => (
          <tr key={row.topic}>
            <th scope="row">{row.topic}</th>
            {COLUMNS.map((filter) => (
              <td key={filter} className="words">
                <span>Paper: {row[filter][0]}</span> <b>Here:</b> {row[filter][1]}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
    <p className="small-print">
      “Before” is the eight hours up to the stress, and “the end” is the last eight. Claims are
      medians. The alarm levels and the monitor’s formulas are ours.
    </p>
  </details>
);

type Setter = ViewProps<Values, Experiment>['set'];

// Memoised, as none of it follows the cursor.
const Tables = memo(({ experiment, set }: { experiment: Experiment; set: Setter }) => {
  const repeated = experiment.repeats.length > 0;
  return (
    <>
      <Outcomes outcomes={experiment.outcomes} />
      <p className="small-print">
        The paper gives no code, so this is a rebuild. The ESPF’s enclosing step, solving again and
        all reopening are ours, not the paper’s. We picked the reading of the process noise that
        matches its nominal figures, so agreement there confirms nothing. “Truth inside” is the
        share of steps at which the whole true state lay in the support, or in a UKF’s 5σ ellipsoid.
      </p>
      <div className="further">
        <button
          type="button"
          className="chip"
          aria-expanded={repeated}
          onClick={() => set({ repeat: !repeated })}
        >
          {repeated ? 'Hide the spread' : `Run ${SEEDS} seeds`}
        </button>
        {repeated && <Spread {...experiment} />}
        <AgainstThePaper experiment={experiment} />
      </div>
    </>
  );
});

export const Details = ({ result, set }: ViewProps<Values, Experiment>): ReactNode => (
  <Tables experiment={result} set={set} />
);

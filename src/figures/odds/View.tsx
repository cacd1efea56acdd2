import type { ReactNode } from 'react';
import { Plot } from '../../ui/plot/Plot.tsx';
import { across, upward } from '../../ui/plot/scale.ts';
import type { ViewProps } from '../core/declaration.ts';
import { BarNames, slots } from '../shared/Bars.tsx';
import { POINTS } from '../shared/three-points.ts';
import type { Result } from './compute.ts';
import { Agreement, PairedBars } from './PairedBars.tsx';
import { Plane } from './Plane.tsx';
import { PriorBars } from './PriorBars.tsx';
import { isAboutPhi, parameters, type Values } from './parameters.ts';
import { Square } from './Square.tsx';

const TITLES = parameters.lemma.options;
const LEMMAS = Object.keys(TITLES) as Values['lemma'][];

const ROUTES: Record<Values['lemma'], [string, string, points: string[]]> = {
  restrict: ['with c', 'without c', POINTS],
  recover: ['from odds', 'true heights', ['a', 'b']],
  chain: ['in two steps', 'in one', ['a', 'b']],
  triangle: ['by way of b', 'directly', ['a', 'c']],
  line: ['multiplied', 'in one', ['a', 'b']],
};

export function View(props: ViewProps<Values, Result>): ReactNode {
  const { values, result, set } = props;
  const { lemma } = values;
  const [left, right, points] = ROUTES[lemma];
  return (
    <>
      <div className="lemmas">
        {LEMMAS.map((each, i) => (
          <button
            key={each}
            type="button"
            className="chip"
            aria-label={`Lemma ${i + 1}: ${TITLES[each]}`}
            aria-current={each === lemma}
            onClick={() => set({ lemma: each })}
          >
            {i + 1}
          </button>
        ))}
        <p className="caption">
          Lemma {LEMMAS.indexOf(lemma) + 1}. {TITLES[lemma]}
        </p>
      </div>
      <div className="proof">
        {isAboutPhi(values) ? <Plane {...props} /> : <Square {...props} />}
        <div className="panel-row">
          <PriorBars prior={values.prior} set={set} />
          <div>
            <p className="caption">
              <span data-term="posterior">{left}</span>, <span data-term="candidate">{right}</span>
            </p>
            <Plot
              x={across(slots(points.length))}
              y={upward([0, 1])}
              className="small-bars"
              label={`The posterior ${left}, beside the posterior ${right}`}
            >
              <BarNames names={points} />
              <PairedBars sides={result.sides} />
              {lemma !== 'restrict' && <Agreement sides={result.sides} />}
            </Plot>
          </div>
        </div>
      </div>
    </>
  );
}

import type { ReactNode } from 'react';
import type { ViewProps } from '../core/declaration.ts';
import { Bands } from './Bands.tsx';
import type { Result } from './compute.ts';
import { Ladder } from './Ladder.tsx';
import { parameters, type Values } from './parameters.ts';
import { Rates } from './Rates.tsx';
import { Search } from './Search.tsx';

export function View({ result, ...rest }: ViewProps<Values, Result>): ReactNode {
  const { values, set } = rest;
  return (
    <>
      <div className="panels">
        {result.covered === 'theta' ? (
          <>
            <Ladder
              name="raw"
              term="posterior"
              cuts={result.raw}
              experiment={result.experiment}
              bias={result.experiment.type === 'coin' ? { value: values.truth, set } : undefined}
            />
            <Ladder
              name="validified"
              term="candidate"
              cuts={result.validified}
              experiment={result.experiment}
            />
            <Rates result={result} {...rest} />
          </>
        ) : (
          <>
            <Bands {...result} />
            <Search result={result} {...rest} />
          </>
        )}
      </div>
      <div className="picture-buttons">
        <button
          type="button"
          className="chip"
          onClick={() => set({ seed: (values.seed % parameters.seed.max) + 1 })}
        >
          Draw new data
        </button>
      </div>
    </>
  );
}

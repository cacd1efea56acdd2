import type { ReactNode } from 'react';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import { Calibration } from './details/Calibration.tsx';
import { Estimates } from './details/Estimates.tsx';
import { Preview } from './details/Preview.tsx';
import { Saving } from './details/Saving.tsx';
import type { Values } from './parameters.ts';

export function Details({ values, result, set }: ViewProps<Values, Result>): ReactNode {
  const { table, findings, heldOut, fault } = result;
  return (
    <>
      <div className="reports">
        {table && <Preview table={table} result={result} />}
        {findings && !fault && <Estimates findings={findings} additive={values.additive} />}
        {heldOut &&
          !fault &&
          ('message' in heldOut ? (
            <p className="problem">The strength cannot be calibrated. {heldOut.message}</p>
          ) : (
            <Calibration
              heldOut={heldOut}
              target={values.target}
              onUse={result.current ? (w) => set({ w }) : undefined}
            />
          ))}
      </div>
      <Saving values={values} result={result} />
    </>
  );
}

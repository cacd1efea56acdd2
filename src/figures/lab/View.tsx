import type { ReactNode } from 'react';
import type { ViewProps } from '../core/declaration.ts';
import type { Result } from './compute.ts';
import type { Values } from './parameters.ts';
import { Fit } from './plots/Fit.tsx';
import { Plane } from './plots/Plane.tsx';
import { Profile } from './plots/Profile.tsx';

export function View({ values, result, set }: ViewProps<Values, Result>): ReactNode {
  const { scatter, findings, fault } = result;
  const alone = findings?.unknowns.length !== 2;
  if (!scatter) return <p className="bench empty">Nothing to plot yet.</p>;
  return (
    <div className="bench" data-pair={!alone || undefined} data-stale={fault && ''}>
      <Fit scatter={scatter} fit={findings?.fit} />
      {!alone && <Plane findings={findings} />}
      {findings?.unknowns.map((unknown) => (
        <Profile
          key={unknown.name}
          unknown={unknown}
          alone={alone}
          alpha={values.alpha}
          onLevel={(alpha) => set({ alpha })}
        />
      ))}
    </div>
  );
}

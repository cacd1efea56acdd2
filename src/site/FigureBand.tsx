import { type ReactNode, useEffect, useLayoutEffect, useMemo } from 'react';
import { keepInAddress } from '../figures/core/address.ts';
import { Frame } from '../figures/core/Frame.tsx';
import type { Instance } from '../figures/core/instance.ts';
import { useOnPage } from '../figures/core/on-page.ts';
import { Boundary } from '../ui/Boundary.tsx';
import { Prerendered } from '../ui/Prerendered.tsx';
import { useHydrated } from '../ui/useHydrated.ts';
import { ClassActions } from './ClassActions.tsx';
import { useVisit } from './visit.ts';
import { WayBack } from './WayBack.tsx';

const TROUBLE = (
  <p className="notice" role="alert">
    This figure could not be started. Reloading the page may help.
  </p>
);

function Live({ instance }: { instance: Instance }): ReactNode {
  const visit = useVisit();
  const { linkTo } = useOnPage();
  const { id, styles } = instance.figure;
  // Hydration draws the defaults. The link is applied before that is painted.
  // biome-ignore lint/correctness/useExhaustiveDependencies: each visit brings a new address.
  useLayoutEffect(() => keepInAddress(instance, `${id}.`), [instance, id, visit]);
  useEffect(() => instance.close, [instance]);
  const actions = useMemo(() => <ClassActions instance={instance} />, [instance]);
  return (
    <>
      <style>{styles}</style>
      <Frame instance={instance} linkTo={(values) => linkTo(id, values)} actions={actions} />
    </>
  );
}

/** Leaves the prerendered picture in place, and says why it does not move. */
function Still(): ReactNode {
  const hydrated = useHydrated();
  return (
    <>
      <Prerendered />
      {hydrated && TROUBLE}
    </>
  );
}

/** A figure in a chapter, on a pale band across the page. The build adds its sources as children. */
export function FigureBand({ id, children }: { id: string; children?: ReactNode }): ReactNode {
  const instance = useOnPage().instanceOf(id);
  return (
    <div className="band" id={id} tabIndex={-1}>
      <WayBack id={id} />
      {instance ? (
        <div>
          <Boundary attempt={instance} fallback={TROUBLE}>
            <Live instance={instance} />
          </Boundary>
        </div>
      ) : (
        <Still />
      )}
      {children}
    </div>
  );
}

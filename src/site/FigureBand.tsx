import { type ReactNode, useEffect, useLayoutEffect, useState } from 'react';
import { keepInAddress } from '../figures/core/address.ts';
import type { Figure, Values } from '../figures/core/declaration.ts';
import { Frame } from '../figures/core/Frame.tsx';
import { createInstance } from '../figures/core/instance.ts';
import { toQuery } from '../figures/core/values.ts';
import { Boundary } from '../ui/Boundary.tsx';
import { useVisit } from './visit.ts';
import { WayBack } from './WayBack.tsx';

const UNTOUCHED = { __html: '' };
const TROUBLE = (
  <p className="notice" role="alert">
    This figure could not be started. Reloading the page may help.
  </p>
);

function Live({ figure }: { figure: Figure }): ReactNode {
  const visit = useVisit();
  const [instance] = useState(() => createInstance(figure));
  const prefix = `${figure.id}.`;
  // Hydration draws the defaults. The link is applied before that is painted.
  // biome-ignore lint/correctness/useExhaustiveDependencies: each visit brings a new address.
  useLayoutEffect(() => keepInAddress(instance, prefix), [instance, prefix, visit]);
  useEffect(() => instance.close, [instance]);
  const linkTo = (values: Values): string =>
    new URL(`?${toQuery(values, prefix)}#${figure.id}`, location.href).href;
  return <Frame instance={instance} linkTo={linkTo} />;
}

/** Leaves the prerendered picture in place, and says why it does not move. */
function Still(): ReactNode {
  const [hydrated, setHydrated] = useState(false);
  useEffect(() => setHydrated(true), []);
  return (
    <>
      {/* biome-ignore lint/security/noDangerouslySetInnerHtml: this makes hydration skip the content. */}
      <div suppressHydrationWarning dangerouslySetInnerHTML={UNTOUCHED} />
      {hydrated && TROUBLE}
    </>
  );
}

/** A figure in a chapter, on a pale band across the page. */
export function FigureBand({ id }: { id: string }): ReactNode {
  const figure = useVisit().page.loaded.find((candidate) => candidate.id === id);
  return (
    <div className="band" id={id} tabIndex={-1}>
      <WayBack id={id} />
      {figure ? (
        <div>
          <Boundary attempt={figure} fallback={TROUBLE}>
            <Live figure={figure} />
          </Boundary>
        </div>
      ) : (
        <Still />
      )}
    </div>
  );
}

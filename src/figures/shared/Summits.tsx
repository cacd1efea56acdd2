import type { ReactNode } from 'react';
import type { Verdict } from '../../possibility/events.ts';
import { Curve, Dots } from '../../ui/plot/marks.tsx';

/** Π rises from the floor to the event's highest point. N hangs from the ceiling to its best rival. */
export function Summits({ verdict: { inside, outside } }: { verdict: Verdict }): ReactNode {
  return (
    <>
      <Curve lines={inside ? [[[inside[0], 0], inside]] : []} term="possibility" className="bar" />
      <Curve lines={outside ? [[[outside[0], 1], outside]] : []} term="necessity" className="bar" />
      <Dots points={inside ? [inside] : []} term="possibility" className="large" />
      <Dots points={outside ? [outside] : []} term="necessity" className="large" />
    </>
  );
}

import { type ReactNode, useState } from 'react';
import { useVisit, type Visit } from './visit.ts';

/** Returns a reader to the phrase that brought them to this figure, and leaves the figure as it is. */
export function WayBack({ id }: { id: string }): ReactNode {
  const visit = useVisit();
  const [returned, setReturned] = useState<Visit>();
  const { from } = visit;
  if (from?.hash !== `#${id}` || returned === visit) return null;

  function goBack(): void {
    setReturned(visit);
    from?.scrollIntoView({ block: 'center' });
    from?.focus({ preventScroll: true });
  }

  return (
    <div className="way-back">
      <button type="button" onClick={goBack}>
        Back to the text
      </button>
    </div>
  );
}

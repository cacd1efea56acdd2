import { type ComponentType, type ReactNode, useState } from 'react';
import type { SharedProps, ShareProps } from './Share.tsx';

/** All of sharing that a page loads before it is asked for. */
export function ShareButton(props: SharedProps): ReactNode {
  const [{ Share, failed }, setOpen] = useState<{
    Share?: ComponentType<ShareProps>;
    failed?: boolean;
  }>({});
  const open = (): Promise<void> =>
    import('./Share.tsx').then(
      ({ Share }) => setOpen({ Share }),
      () => setOpen({ failed: true }),
    );
  return (
    <>
      <button type="button" className="quiet opens-share" aria-haspopup="dialog" onClick={open}>
        Share
      </button>
      {Share && <Share {...props} onClose={() => setOpen({})} />}
      {failed && (
        <p className="problem" role="alert">
          Share could not be loaded. Copy the link, and open it to try again.
        </p>
      )}
    </>
  );
}

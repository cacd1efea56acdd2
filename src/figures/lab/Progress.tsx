import { type ReactNode, useState } from 'react';
import type { Instance } from '../core/instance.ts';
import { useSelected } from '../core/useSelected.ts';
import type { Result } from './compute.ts';

interface WorkingProps {
  doing: string;
  progress: number;
  onCancel(): void;
}

export const Working = ({ doing, progress, onCancel }: WorkingProps): ReactNode => (
  <div className="working">
    <label>
      {doing} <progress value={progress} />
    </label>
    <button type="button" className="quiet" onClick={onCancel}>
      Cancel
    </button>
  </div>
);

export function Progress({ instance }: { instance: Instance }): ReactNode {
  const { progress, current } = useSelected(instance.store, ({ progress, slow, result }) => ({
    progress: slow ? progress : null,
    current: (result as Result).current,
  }));
  const [stopped, setStopped] = useState(false);
  if (stopped && (current || progress !== null)) setStopped(false);
  function cancel(): void {
    instance.close();
    instance.store.setState({ progress: null });
    setStopped(true);
  }
  if (progress === null && !stopped) return null;
  return (
    <div className="progress">
      {progress === null ? (
        <div className="working">
          <span role="status">Stopped. The plot is out of date.</span>
          <button type="button" className="quiet" onClick={instance.resume}>
            Resume
          </button>
        </div>
      ) : (
        <Working doing="Computing" progress={progress} onCancel={cancel} />
      )}
    </div>
  );
}

import { createContext, type ReactNode, useContext, useId, useMemo } from 'react';
import { GhostContext, GhostMarks } from './ghost.tsx';
import { across, type Scale, upward } from './scale.ts';

export interface Scales {
  x: Scale;
  y: Scale;
}

const Coordinates = createContext<Scales>({ x: across([0, 1]), y: upward([0, 1]) });
export const useScales = (): Scales => useContext(Coordinates);

interface PlotProps extends Scales {
  /** What the picture shows, for a reader who cannot see it. */
  label: string;
  /** Sets the height, and the margins that the axes hang in. */
  className: string;
  /** Axes that stand still. Behind the marks and apart from them, they are painted only once. */
  axes?: ReactNode;
  /** HTML over the picture. Handles go here, as Safari ignores `touch-action` on SVG. */
  overlay?: ReactNode;
  children: ReactNode;
}

export function Plot({ x, y, label, className, axes, overlay, children }: PlotProps): ReactNode {
  // While the axes hold still, a mark whose data are unchanged has nothing to redo.
  // biome-ignore lint/correctness/useExhaustiveDependencies: a scale is settled by its domain.
  const scales = useMemo(() => ({ x, y }), [...x.domain, ...y.domain]);
  const id = useId();
  const outline = useContext(GhostContext)?.[id];
  return (
    <Coordinates.Provider value={scales}>
      <div
        className={`plot ${className}`}
        data-plot={id}
        data-domains={[x.domain, y.domain].join()}
      >
        <div className="island">
          <div>
            {axes && (
              <svg className="backdrop" aria-hidden="true">
                {axes}
              </svg>
            )}
            <svg role="img" aria-label={label}>
              {outline && <GhostMarks outline={outline} x={x} y={y} />}
              {children}
            </svg>
            {overlay}
          </div>
        </div>
      </div>
    </Coordinates.Provider>
  );
}

import { type ScaleContinuousNumeric, scaleLinear } from 'd3-scale';
import { createContext, type ReactNode, useContext } from 'react';
import type { Interval } from '../../numerics/interval.ts';

/** From data to per cent of the plot's box. No mark needs the box's size in pixels. */
export type Scale = ScaleContinuousNumeric<number, number>;

export const across = (domain: Interval): Scale => scaleLinear(domain, [0, 100]);
export const upward = (domain: Interval): Scale => scaleLinear(domain, [100, 0]);

export const at = (scale: Scale, value: number): string => `${scale(value).toFixed(2)}%`;

interface Scales {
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
  /** HTML over the picture. Handles go here, as Safari ignores `touch-action` on SVG. */
  overlay?: ReactNode;
  children: ReactNode;
}

export function Plot({ x, y, label, className, overlay, children }: PlotProps): ReactNode {
  return (
    <Coordinates.Provider value={{ x, y }}>
      <div className={`plot ${className}`}>
        <svg role="img" aria-label={label}>
          {children}
        </svg>
        {overlay}
      </div>
    </Coordinates.Provider>
  );
}

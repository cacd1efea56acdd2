import { type RefObject, useContext, useLayoutEffect, useRef, useState } from 'react';
import { HeldContext } from './marks.tsx';

export interface Pixels {
  width: number;
  height: number;
  /** The size of the label's type. */
  em: number;
}

export interface Measured {
  /** To be put on a label in the plot. */
  ref: RefObject<SVGTextElement | null>;
  pixels?: Pixels;
}

/** A plot's size for as long as it is held. A drag is cheaper in pixels than in per cent. */
export function usePixels(): Measured {
  const held = useContext(HeldContext);
  const ref = useRef<SVGTextElement>(null);
  const [pixels, setPixels] = useState<Pixels>();
  useLayoutEffect(() => {
    const box = held && ref.current?.closest('.plot');
    if (!box) return setPixels(undefined);
    // A scroll bar may come or go in mid-drag.
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const em = ref.current && Number.parseFloat(getComputedStyle(ref.current).fontSize);
      setPixels(em ? { width: contentRect.width, height: contentRect.height, em } : undefined);
    });
    observer.observe(box);
    return () => observer.disconnect();
  }, [held]);
  return { ref, pixels: held ? pixels : undefined };
}

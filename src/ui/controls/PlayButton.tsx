import { type ReactNode, useEffect, useRef, useState } from 'react';
import type { Interval } from '../../numerics/interval.ts';
import { roundTo } from '../format.ts';

interface PlayButtonProps {
  value: number;
  range: Interval;
  step: number;
  /** How long the whole range takes. */
  seconds: number;
  onChange(value: number): void;
}

/** Sweeps a value to the end of its range. It never starts by itself, and any other change stops it. */
export function PlayButton({ value, range, step, seconds, onChange }: PlayButtonProps): ReactNode {
  const [playing, setPlaying] = useState(false);
  const latest = useRef({ value, onChange });
  latest.current = { value, onChange };
  const [from, to] = range;

  useEffect(() => {
    if (!playing) return;
    // What it has asked for, some of which may not have been drawn yet.
    let sent = [latest.current.value];
    const origin = sent[0] >= to ? from : sent[0];
    const began = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const drawn = sent.indexOf(latest.current.value);
      if (drawn < 0) return setPlaying(false);
      const elapsed = (performance.now() - began) / 1000;
      const next = Math.min(to, roundTo(origin + ((to - from) * elapsed) / seconds, step));
      sent = [...sent.slice(drawn), next];
      latest.current.onChange(next);
      if (next < to) frame = requestAnimationFrame(advance);
      else setPlaying(false);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing, from, to, step, seconds]);

  return (
    <button
      type="button"
      className="chip play"
      data-playing={playing || undefined}
      onClick={() => setPlaying(!playing)}
    >
      {playing ? 'Pause' : 'Play'}
    </button>
  );
}

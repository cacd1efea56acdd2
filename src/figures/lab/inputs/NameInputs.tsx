// The controls for the names in the formulas: which are unknown, their ranges, and sliders for the rest.
import { tickStep } from 'd3-array';
import { type ReactNode, useId, useRef, useState } from 'react';
import { Slider, type Travel } from '../../../ui/controls/Slider.tsx';
import { TextField } from '../../../ui/controls/TextField.tsx';
import { roundTo } from '../../../ui/format.ts';
import { readNamed, withEntry } from '../named-numbers.ts';
import { type InputProps, useLab } from './useLab.ts';

function travelAbout(name: string, value: number): Travel {
  if (/^(σ|δ|s_)/.test(name) && value > 0)
    return { min: value / 100, max: value * 100, logFrom: value / 100 };
  const reach = 2 * Math.max(1, Math.abs(value));
  const step = tickStep(-reach, reach, 200);
  return { min: roundTo(value - reach, step), max: roundTo(value + reach, step), step };
}

interface NameSliderProps {
  name: string;
  value: number;
  onEnter(typed: string): string | undefined;
}

function NameSlider({ name, value, onEnter }: NameSliderProps): ReactNode {
  const id = useId();
  // The travel holds still under the thumb, and centres on a value that comes from elsewhere.
  const slid = useRef(value);
  const [{ travel, seen }, setPlace] = useState({ travel: travelAbout(name, value), seen: value });
  if (value !== seen) {
    const own = value === slid.current && value >= travel.min && value <= travel.max;
    setPlace({ travel: own ? travel : travelAbout(name, value), seen: value });
  }
  function slide(to: number): void {
    slid.current = to;
    // A render takes the thumb back from a value that is refused.
    if (onEnter(String(to))) setPlace({ travel, seen });
  }
  return (
    <div className="named">
      <label htmlFor={id}>
        <var>{name}</var>
      </label>
      <Slider id={id} value={value} travel={travel} onChange={slide} />
      <TextField label={`${name}, typed`} text={String(value)} onEnter={onEnter} />
    </div>
  );
}

export function Sliders({ instance }: InputProps): ReactNode {
  const { text, found } = useLab(instance, (values, result) => ({
    text: values.sliders,
    found: result.sliders ?? [],
  }));
  const set = readNamed(text, 1);
  return found.map(([name, value]) => (
    <NameSlider
      key={name}
      name={name}
      value={set.get(name)?.[0] ?? value}
      onEnter={(typed) => instance.enter('sliders', withEntry(text, 1, name, typed))}
    />
  ));
}

function Field(props: Parameters<typeof TextField>[0]): ReactNode {
  const id = useId();
  return (
    <>
      <label htmlFor={id}>{props.label}</label>
      <TextField id={id} {...props} />
    </>
  );
}

export function Ranges({ instance }: InputProps): ReactNode {
  const { text, found } = useLab(instance, (values, { findings }) => ({
    text: values.ranges,
    found: findings?.unknowns.map(({ name, range }) => [name, range] as const) ?? [],
  }));
  const set = readNamed(text, 2);
  // A range that is set stays in view, as it may be what keeps the model from working.
  return [...new Map<string, readonly number[]>([...found, ...set])].map(([name, range]) => (
    <Field
      key={name}
      label={`Range of ${name}, ${set.has(name) ? 'as set; clear it to search' : 'as found'}`}
      text={range.join(' to ')}
      onEnter={(typed) => instance.enter('ranges', withEntry(text, 2, name, typed))}
    />
  ));
}

export function Unknowns({ instance }: InputProps): ReactNode {
  const text = useLab(
    instance,
    (values, { findings }) =>
      values.unknowns || (findings?.unknowns.map(({ name }) => name).join(' ') ?? ''),
  );
  return (
    <Field
      label="Unknowns, one or two"
      text={text}
      onEnter={(typed) => instance.enter('unknowns', typed)}
    />
  );
}

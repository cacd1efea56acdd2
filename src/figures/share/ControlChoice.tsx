import type { ReactNode } from 'react';
import type { Figure, Values } from '../core/declaration.ts';
import { Chips } from './Chips.tsx';

interface ControlChoiceProps {
  figure: Figure;
  values: Values;
  /** Absent for the usual controls. */
  chosen?: string[];
  onChange(chosen?: string[]): void;
}

export function ControlChoice({ figure, values, chosen, onChange }: ControlChoiceProps): ReactNode {
  const { parameters, controls } = figure;
  const names = ['presets', ...Object.keys(parameters)];
  const inEffect = names.filter((name) => controls[name]?.when?.(values) ?? true);
  const kinds: Record<string, string[] | undefined> = {
    Usual: undefined,
    Some: names.filter((name) => name === 'presets' || controls[name]?.main),
    None: [],
  };
  const toggle = (toggled: string, on: boolean): void =>
    onChange(names.filter((name) => (name === toggled ? on : chosen?.includes(name))));

  return (
    <Chips
      legend="Controls"
      names={Object.keys(kinds)}
      current={chosen ? (chosen.length > 0 ? 'Some' : 'None') : 'Usual'}
      onChoose={(kind) => onChange(kinds[kind])}
    >
      {chosen && (
        <div className="ticks">
          {inEffect.map((name) => (
            <label key={name}>
              <input
                type="checkbox"
                checked={chosen.includes(name)}
                onChange={(event) => toggle(name, event.currentTarget.checked)}
              />
              <span>
                {controls[name]?.label?.(values) ?? parameters[name]?.label ?? 'Presets'}{' '}
                <var>{parameters[name]?.symbol}</var>
              </span>
            </label>
          ))}
        </div>
      )}
    </Chips>
  );
}

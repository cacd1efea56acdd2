import { tickStep } from 'd3-array';
import { type ReactNode, useCallback, useId } from 'react';
import { Slider, type Travel } from '../../ui/controls/Slider.tsx';
import { TextField } from '../../ui/controls/TextField.tsx';
import type { ControlRule, Figure, Values } from './declaration.ts';
import type { Instance } from './instance.ts';
import { type NumberParameter, type Row, write } from './parameters.ts';
import { TableControl } from './TableControl.tsx';
import { useSelected } from './useSelected.ts';

function travelOf(parameter: NumberParameter, rule: ControlRule<Values>, values: Values): Travel {
  const [from, to] = rule.span?.(values) ?? [parameter.min, rule.upTo?.(values) ?? parameter.max];
  const [min, max] = [Math.max(from, parameter.min), Math.min(to, parameter.max)];
  return {
    min,
    max,
    step: parameter.whole ? 1 : (parameter.step ?? tickStep(min, max, 100)),
    logFrom: parameter.logFrom && Math.max(min, parameter.logFrom),
  };
}

/** All that a control takes from the figure's values. */
function settingOf(figure: Figure, name: string, values: Values) {
  const parameter = figure.parameters[name];
  const rule = figure.controls[name] ?? {};
  return {
    value: values[name],
    words: rule.label?.(values) ?? parameter.label,
    travel: parameter.type === 'number' ? travelOf(parameter, rule, values) : undefined,
    nextRow: rule.nextRow?.(values),
  };
}

export function Control({ instance, name }: { instance: Instance; name: string }): ReactNode {
  const id = useId();
  const parameter = instance.figure.parameters[name];
  const { value, words, travel, nextRow } = useSelected(instance.calm, ({ values }) =>
    settingOf(instance.figure, name, values),
  );
  const follow = useCallback(
    (move: (value: number) => void) =>
      instance.store.subscribe(({ values }, before) => {
        if (values[name] !== before.values[name]) move(values[name] as number);
      }),
    [instance, name],
  );
  const Input = instance.figure.controls[name]?.Input;
  const spoken = parameter.symbol ? `${words} ${parameter.symbol}` : words;
  const enter = (typed: string): string | undefined => instance.enter(name, typed);

  const label = (
    <label htmlFor={id}>
      {words} {parameter.symbol && <var>{parameter.symbol}</var>}
      {'unit' in parameter && <span className="unit">({parameter.unit})</span>}
    </label>
  );

  function inputs(): ReactNode {
    switch (parameter.type) {
      case 'number':
        return (
          <>
            <Slider
              id={id}
              value={value as number}
              unit={parameter.unit}
              travel={travel as Travel}
              follow={follow}
              onChange={(next) => instance.set({ [name]: next })}
            />
            <TextField label={`${spoken}, typed`} text={write(value)} onEnter={enter} />
          </>
        );
      case 'choice':
        return (
          <select id={id} value={write(value)} onChange={(e) => enter(e.currentTarget.value)}>
            {Object.entries(parameter.options).map(([option, text]) => (
              <option key={option} value={option}>
                {text}
              </option>
            ))}
          </select>
        );
      case 'toggle':
        return (
          <input
            type="checkbox"
            id={id}
            checked={value as boolean}
            onChange={(event) => instance.set({ [name]: event.currentTarget.checked })}
          />
        );
      case 'list':
        return <TextField id={id} label={spoken} text={write(value)} onEnter={enter} />;
      case 'table':
        return (
          <TableControl
            parameter={parameter}
            rows={value as Row[]}
            nextRow={nextRow}
            onEnter={enter}
          />
        );
    }
  }

  return (
    <div className={`control ${parameter.type}`} data-parameter={name} data-term={parameter.term}>
      {!Input && parameter.type !== 'table' && label}
      {Input ? <Input instance={instance} name={name} /> : inputs()}
    </div>
  );
}

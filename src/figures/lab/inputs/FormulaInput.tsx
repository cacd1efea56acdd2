import { type ReactNode, useEffect, useId, useState } from 'react';
import { CATALOGUE, formulaOf, isListed, type Part } from '../../../input/analysis/catalogue.ts';
import { parameters } from '../parameters.ts';
import { type InputProps, useLab } from './useLab.ts';

// "rate" on the way to "rate * x" is a formula, and must not be taken for the ready-made model.
const NOT_A_KEY = '\u00a0';
const TYPED = '';

type Reading = typeof import('./Reading.tsx').Reading;

export function FormulaInput({ instance, name }: InputProps): ReactNode {
  const id = useId();
  const part = name as Part;
  const { value, unknowns, possibility, fault } = useLab(instance, (values, result) => ({
    value: values[part],
    possibility: values.possibility,
    unknowns: result.findings?.unknowns.map((unknown) => unknown.name) ?? ['θ'],
    fault: result.fault?.part === part ? result.fault.message : undefined,
  }));
  const [refusal, setRefusal] = useState<string>();
  const [Reading, setReading] = useState<Reading>();
  useEffect(() => {
    import('./Reading.tsx').then(
      (loaded) => setReading(() => loaded.Reading),
      () => setRefusal('the formula reader did not load. Reloading the page may help'),
    );
  }, []);

  const listed = isListed(part, value);
  const formula = formulaOf(part, value, unknowns).replace(/\u00a0$/, '');
  const { label } = parameters[part];
  const prior = possibility && !listed ? 'π' : '−log π';
  const leftSide = { model: 'f', loss: 'ℓ', prior }[part];
  const type = (typed: string): void =>
    setRefusal(instance.enter(part, isListed(part, typed) ? typed + NOT_A_KEY : typed));

  return (
    <>
      <label htmlFor={id}>{label}</label>
      <select
        id={id}
        value={listed ? value : TYPED}
        onChange={(event) => instance.set({ [part]: event.currentTarget.value })}
      >
        {Object.entries(CATALOGUE[part]).map(([key, entry]) => (
          <option key={key} value={key}>
            {entry.label}
          </option>
        ))}
        <option value={TYPED} disabled>
          Typed below
        </option>
      </select>
      <textarea
        aria-label={`${label}, as a formula for ${leftSide}`}
        aria-invalid={Boolean(fault)}
        aria-describedby={`${id}-reading`}
        rows={1}
        spellCheck={false}
        autoCapitalize="off"
        autoCorrect="off"
        value={formula}
        onChange={(event) => type(event.currentTarget.value)}
        onKeyDown={(event) => event.key === 'Enter' && event.preventDefault()}
      />
      <div className="reading" id={`${id}-reading`}>
        {Reading && <Reading formula={formula} leftSide={leftSide} fault={fault} />}
      </div>
      {refusal && (
        <p className="problem" role="alert">
          Not applied: {refusal}.
        </p>
      )}
    </>
  );
}

import { type ReactNode, useId } from 'react';
import { type InputProps, useLab } from './useLab.ts';

export function ColumnInput({ instance, name }: InputProps): ReactNode {
  const id = useId();
  const role = name as 'x' | 'y';
  const { names, chosen } = useLab(instance, (values, { table, roles }) => ({
    names: table?.names ?? [],
    chosen: values[role] || (roles?.[role] ?? ''),
  }));
  return (
    <>
      <label htmlFor={id}>
        <span className="unseen">Column for </span>
        <var>{role}</var>
      </label>
      <select
        id={id}
        value={chosen}
        onChange={(event) => instance.set({ [role]: event.currentTarget.value })}
      >
        {!names.includes(chosen) && <option value={chosen}>{chosen || 'none'}</option>}
        {names.map((column) => (
          <option key={column} value={column}>
            {column}
          </option>
        ))}
      </select>
    </>
  );
}

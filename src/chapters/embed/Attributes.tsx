import type { ReactNode } from 'react';
import { type Parameter, write } from '../../figures/core/parameters.ts';
import type { Entry } from './load.tsx';

const count = ([fewest, most]: readonly [number, number]): string =>
  fewest === most ? `${most}` : `${fewest} to ${most}`;

function takes(parameter: Parameter): string {
  const limits = 'min' in parameter ? `from ${parameter.min} to ${parameter.max}` : '';
  switch (parameter.type) {
    case 'number':
      return `A ${parameter.whole ? 'whole ' : ''}number ${limits} ${parameter.unit ?? ''}`;
    case 'choice':
      return `One of ${Object.keys(parameter.options).join(', ')}`;
    case 'toggle':
      return 'true or false';
    case 'list':
      return `${count(parameter.length)} numbers ${limits}`;
    case 'table':
      return `${count(parameter.length)} rows of ${parameter.columns.join(', ')}, ${limits}`;
    default:
      return 'Text';
  }
}

export const Attributes = ({ id, parameters }: Omit<Entry, 'title'>): ReactNode => (
  <table className="attributes">
    <caption>
      Attributes of <code>{`<maxitive-figure name="${id}">`}</code>
    </caption>
    <thead>
      <tr>
        {['Name', 'Sets', 'Takes', 'Default'].map((heading) => (
          <th key={heading} scope="col">
            {heading}
          </th>
        ))}
      </tr>
    </thead>
    <tbody>
      {Object.entries(parameters).map(([name, parameter]) => (
        <tr key={name}>
          <th scope="row">
            <code>{name}</code>
          </th>
          <td>
            {parameter.label} {parameter.symbol && <var>{parameter.symbol}</var>}
          </td>
          <td>{takes(parameter)}</td>
          <td>
            <code>{write(parameter.default)}</code>
          </td>
        </tr>
      ))}
    </tbody>
  </table>
);

import type { ReactNode } from 'react';
import type { Row } from './listing.computed.ts';
import './ways.css';
import './rows.css';

interface TypesetProps {
  as: 'span' | 'p' | 'td' | 'th';
  html: string;
  className?: string;
  scope?: 'row';
}

export function Typeset({ as: Tag, html, ...rest }: TypesetProps): ReactNode {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: the build wrote it from our own words.
  return <Tag {...rest} dangerouslySetInnerHTML={{ __html: html }} />;
}

const SPOKEN = { figure: 'Figure: ', passage: 'Passage: ', note: 'Note: ' };

const Ways = ({ links }: Pick<Row, 'links'>): ReactNode =>
  links.length > 0 && (
    <p className="ways">
      {links.map(({ words, href, kind }) => (
        <a key={href} href={href} data-kind={kind}>
          <span className="unseen">{SPOKEN[kind]}</span>
          {words}
        </a>
      ))}
    </p>
  );

export const Rows = ({ rows, className }: { rows: Row[]; className: string }): ReactNode => (
  <ul className={`rows ${className}`}>
    {rows.map(({ id, label, title, says, links }) => (
      <li key={id} id={id} tabIndex={-1}>
        {title ? (
          <h3>
            <span className="label">{label}</span> <span>{title}</span>
          </h3>
        ) : (
          <Typeset as="span" className="label" html={label} />
        )}
        <Typeset as="p" className="says" html={says} />
        <Ways links={links} />
      </li>
    ))}
  </ul>
);

// What a chapter may use beyond Markdown.
import type { MDXComponents } from 'mdx/types';
import type { ReactNode } from 'react';
import type { Term as TermName } from '../ui/terms.ts';
import { ChapterList } from './ChapterList.tsx';
import { FigureBand } from './FigureBand.tsx';

interface Parent {
  children: ReactNode;
}

/** In the margin beside the paragraph before it, or under that paragraph on a narrow screen. */
const Note = ({ children }: Parent): ReactNode => (
  <div className="note" role="note">
    {children}
  </div>
);

/** Where what holds differs from what a paper prints. */
const OnThePaper = ({ id, about, children }: Parent & { id: string; about: string }): ReactNode => (
  <div className="on-the-paper" role="note" id={id} tabIndex={-1}>
    <p className="kicker">A note on {about}</p>
    {children}
    <p className="unconfirmed">This is our reading. No author of the paper has confirmed it.</p>
  </div>
);

const Term = ({ of, children }: Parent & { of: TermName }): ReactNode => (
  <span data-term={of}>{children}</span>
);

/** The build turns each formula into one of these. */
function Maths({ html, display, stop }: { html: string; display?: true; stop?: true }): ReactNode {
  const Tag = display ? 'div' : 'span';
  return (
    <Tag
      className={display ? 'formula' : 'inline-formula'}
      tabIndex={stop && 0}
      // biome-ignore lint/security/noDangerouslySetInnerHtml: KaTeX wrote it from our own prose.
      dangerouslySetInnerHTML={{ __html: html }}
    />
  );
}

export const PROSE_COMPONENTS: MDXComponents = {
  Figure: FigureBand,
  Note,
  OnThePaper,
  Term,
  Maths,
  ChapterList,
};

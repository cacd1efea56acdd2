import type { MDXContent } from 'mdx/types';
import type { Term } from '../ui/terms.ts';

export interface Page {
  /** From the top of the site. */
  path: string;
  /** Its place in the navigation. */
  order: number;
  /** In the navigation. */
  name: string;
  title: string;
  summary: string;
  figures: string[];
  load(): Promise<{ default: MDXContent }>;
}

export interface Chapter extends Page {
  /** The sections of the paper that it goes with. */
  source: string;
  /** An ornament for the list of chapters: paths in a box 80 wide and 52 high. */
  sketch: [Term, string][];
}

/** A path for a sketch. */
export const bell = (x: number, half: number): string =>
  `M${x - half} 46c${0.55 * half} 0 ${0.6 * half}-40 ${half}-40s${0.45 * half} 40 ${half} 40`;

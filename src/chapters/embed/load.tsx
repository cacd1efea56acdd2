import type { MDXContent } from 'mdx/types';
import type { Figure } from '../../figures/core/declaration.ts';
import { FIGURE_IDS, loadFigure } from '../../figures/registry.ts';
import { SITE } from '../../figures/share/site.ts';

export type Entry = Pick<Figure, 'id' | 'title' | 'parameters'>;

/** A built site lists its figures in one small file. Anywhere else, their code is at hand. */
const loadEntries = async (): Promise<Entry[]> =>
  SITE ? (await fetch(`${SITE}figures.json`)).json() : Promise.all(FIGURE_IDS.map(loadFigure));

/** The essay, with the list of figures that it shows. */
export async function load(): Promise<{ default: MDXContent }> {
  const [{ default: Essay }, entries] = await Promise.all([import('./essay.mdx'), loadEntries()]);
  return { default: (props) => <Essay {...props} entries={entries} /> };
}

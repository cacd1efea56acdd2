import type { Figure } from './core/declaration.ts';

// A folder with a figure.ts is a figure, and the folder's name is its id.
const modules = import.meta.glob<Figure>('./*/figure.ts', { import: 'default' });

export const FIGURE_IDS = Object.keys(modules).map((path) => path.split('/')[1]);

export async function loadFigure(id: string): Promise<Figure> {
  if (FIGURE_IDS.includes(id)) return modules[`./${id}/figure.ts`]();
  throw new RangeError(`There is no figure named “${id}”. Choose from ${FIGURE_IDS.join(', ')}.`);
}

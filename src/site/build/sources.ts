import type { Link, Paragraph, PhrasingContent, Root } from 'mdast';
import { idOf, type Paper, partsOf } from '../../chapters/papers/entry.ts';
import { PAPERS } from '../../chapters/papers/papers.ts';

const text = (value: string): PhrasingContent => ({ type: 'text', value });
const successor = (label: string): string => label.replace(/\d+$/, (last) => String(+last + 1));

/** Gathers labels that count on from each other, so that "Eqs. 21–24" is one link. */
function runsOf(labels: string[]): string[][] {
  const runs: string[][] = [];
  for (const label of labels) {
    const run = runs.find((others) => successor(others[others.length - 1]) === label);
    if (run) run.push(label);
    else runs.push([label]);
  }
  return runs;
}

function linkTo(paper: Paper, [first, ...rest]: string[]): Link {
  const last = rest.at(-1);
  const words = last
    ? `${first.replace(/\.? /, 's$&')}–${partsOf(last).number.toUpperCase()}`
    : first;
  return { type: 'link', url: `../papers/#${idOf(paper.id, first)}`, children: [text(words)] };
}

/** The entries of the index that lead to a figure, as a line of links back to them. */
function sourcesOf(chapter: string, figure: string): Paragraph[] {
  const cited = PAPERS.flatMap((paper): PhrasingContent[][] => {
    const labels = paper.entries
      .filter(({ ways }) => ways.some((way) => way.chapter === chapter && way.anchor === figure))
      .map(({ label }) => label);
    const links = runsOf(labels).flatMap((run, i) => [text(i ? ', ' : ': '), linkTo(paper, run)]);
    return labels.length ? [[text(`In “${paper.name}”`), ...links, text('. ')]] : [];
  });
  const data = { hProperties: { className: ['sources'] } };
  return cited.length ? [{ type: 'paragraph', data, children: cited.flat() }] : [];
}

/** Writes each figure's sources into its essay, so that no page need load the index. */
export function citeSources(tree: Root, chapter: string): void {
  for (const node of tree.children) {
    if (node.type !== 'mdxJsxFlowElement' || node.name !== 'Figure') continue;
    const id = node.attributes.find((attribute) => 'name' in attribute && attribute.name === 'id');
    node.children.push(...sourcesOf(chapter, String(id?.value)));
  }
}

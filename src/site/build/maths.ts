import type { Nodes, Root, RootContent } from 'mdast';
import { visit } from 'unist-util-visit';
import { type Place, typesetWithMeanings } from './symbols.ts';

/** What is folded away until the reader asks for it. */
const FOLDED = ['Hint', 'Answer', 'Reveal'];

/** Takes the punctuation that follows a formula, so that no line starts with it. */
function takePunctuation(next?: RootContent): string {
  if (next?.type !== 'text') return '';
  const marks = next.value.match(/^[.,:;?)]*/)?.[0] ?? '';
  next.value = next.value.slice(marks.length);
  return marks;
}

/** The nodes of a block that Tab could stop at: in sight, and not within a link. */
function reachable(node: Nodes): Nodes[] {
  if (node.type === 'link' || ('name' in node && FOLDED.includes(node.name ?? ''))) return [];
  return 'children' in node ? node.children.flatMap(reachable) : [node];
}

const attribute = (name: string, value: string | null) => ({
  type: 'mdxJsxAttribute',
  name,
  value,
});

/**
 * Typesets each formula as one string of HTML. As a tree of elements, each
 * of its many spans would be a node for React to load, hydrate and keep. In each section, only
 * the first formula that has a meaning to show is a tab stop. Arrow keys reach the rest.
 */
export function typesetMaths(tree: Root, chapter: string): void {
  const place: Place = { chapter };
  let hasStop = false;
  for (const block of tree.children) {
    if (block.type === 'heading') {
      place.section = String(block.data?.hProperties?.id);
      hasStop = false;
    }
    const candidates = reachable(block);
    visit(block, (node, index = 0, parent) => {
      if (node.type !== 'math' && node.type !== 'inlineMath') return;
      const display = node.type === 'math';
      const html =
        typesetWithMeanings(node.value, display, place) +
        takePunctuation(parent?.children[index + 1]);
      const stop = !hasStop && candidates.includes(node) && html.includes('data-meaning');
      hasStop ||= stop;
      Object.assign(node, {
        type: display ? 'mdxJsxFlowElement' : 'mdxJsxTextElement',
        name: 'Maths',
        attributes: [
          attribute('html', html),
          ...(display ? [attribute('display', null)] : []),
          ...(stop ? [attribute('stop', null)] : []),
        ],
        children: [],
        data: undefined,
      });
    });
  }
}

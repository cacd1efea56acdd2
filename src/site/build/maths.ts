import katex from 'katex';
import type { Root, RootContent } from 'mdast';
import { visit } from 'unist-util-visit';
import { TERMS } from '../../ui/terms.ts';

/** \prior{…} and its like give part of a formula a curve's colour, and light up with it. */
const MACROS = Object.fromEntries(
  TERMS.map((term) => [`\\${term}`, `\\htmlData{term=${term}}{#1}`]),
);

const typeset = (tex: string, displayMode: boolean): string =>
  katex.renderToString(tex, {
    displayMode,
    macros: { ...MACROS },
    trust: ({ command }) => command === '\\htmlData',
    strict: (code: string) => (code === 'htmlExtension' ? 'ignore' : 'error'),
  });

/** Takes the punctuation that follows a formula, so that no line starts with it. */
function takePunctuation(next?: RootContent): string {
  if (next?.type !== 'text') return '';
  const marks = next.value.match(/^[.,:;?)]*/)?.[0] ?? '';
  next.value = next.value.slice(marks.length);
  return marks;
}

/**
 * A remark plugin that typesets each formula as one string of HTML. As a tree of elements, each
 * of its many spans would be a node for React to load, hydrate and keep.
 */
export const typesetMaths = () => (tree: Root) =>
  visit(tree, (node, index = 0, parent) => {
    if (node.type !== 'math' && node.type !== 'inlineMath') return;
    const display = node.type === 'math';
    const html = typeset(node.value, display) + takePunctuation(parent?.children[index + 1]);
    const attribute = (name: string, value: string | null) => ({
      type: 'mdxJsxAttribute',
      name,
      value,
    });
    Object.assign(node, {
      type: display ? 'mdxJsxFlowElement' : 'mdxJsxTextElement',
      name: 'Maths',
      attributes: [attribute('html', html), ...(display ? [attribute('display', null)] : [])],
      children: [],
      data: undefined,
    });
  });

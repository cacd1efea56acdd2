import type { Heading, Paragraph, Root } from 'mdast';
import { toString as textOf } from 'mdast-util-to-string';

const slug = (words: string): string => (words.toLowerCase().match(/[\p{L}\d]+/gu) ?? []).join('-');

/** The router moves focus to where a link points, so a target must be able to take it. */
function anchor(node: Heading | Paragraph, id: string): void {
  node.data = { ...node.data, hProperties: { id, tabIndex: -1 } };
}

/**
 * Makes passages linkable. A heading's id is its words. A comment that
 * holds only `#name` gives that id to the heading or paragraph after it.
 */
export function anchorPassages(tree: Root): void {
  tree.children.forEach((node, index) => {
    const before = tree.children[index - 1];
    const name =
      before?.type === 'mdxFlowExpression' && before.value.match(/^\/\* #(\S+) \*\/$/)?.[1];
    if (node.type === 'heading') anchor(node, name || slug(textOf(node)));
    else if (node.type === 'paragraph' && name) anchor(node, name);
  });
}

import type { Root, RootContent } from 'mdast';

const isFigure = (node: RootContent): boolean =>
  node.type === 'mdxJsxFlowElement' && node.name === 'Figure';

const passage = (children: RootContent[]) =>
  ({
    type: 'mdxJsxFlowElement',
    name: 'div',
    attributes: [{ type: 'mdxJsxAttribute', name: 'className', value: 'passage' }],
    children,
  }) as RootContent;

/**
 * Wraps each section of a chapter, up to its figure and after it. A browser
 * can then skip those off screen, which would otherwise be painted again at each step of a drag.
 */
export function groupPassages(tree: Root): void {
  if (tree.children.filter(isFigure).length < 2) return;
  const grouped: RootContent[] = [];
  let open: RootContent[] | undefined;
  for (const node of tree.children) {
    if (isFigure(node) || node.type === 'mdxjsEsm') {
      grouped.push(node);
      open = undefined;
    } else if (open && node.type !== 'heading') open.push(node);
    else {
      open = [node];
      grouped.push(passage(open));
    }
  }
  tree.children = grouped;
}

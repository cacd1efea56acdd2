import type { ReactElement, ReactNode } from 'react';

type Drawn = ReactElement<Record<string, unknown>>;

// React writes each of these under its own name.
const PLACES = new Set(['points', 'd', 'x', 'y', 'dx', 'dy', 'x1', 'y1', 'x2', 'y2', 'transform']);

/**
 * Moves `elements`, which show `before` and are in document order, to the places and words of
 * `after`. Both are plain SVG. It stops and returns false at any other difference. With no `before`,
 * it writes all the places and words.
 */
export function move(elements: Element[], after: ReactNode, before?: ReactNode): boolean {
  const always = before === undefined;
  let count = 0;

  function visit(to: unknown, from: unknown): boolean {
    if (!to || !from || typeof to !== 'object') return to === from;
    if (Array.isArray(to)) {
      const parts = from as unknown[];
      return to.length === parts.length && to.every((part, i) => visit(part, parts[i]));
    }
    const { type, key, props } = to as Drawn;
    const old = from as Drawn;
    if (type !== old.type || key !== old.key) return false;
    // A fragment has no element of its own, and nor may a component, which keeps its own words.
    if (typeof type !== 'string') return visit(props.children, old.props.children);
    const element = elements[count++];
    for (const name in props) {
      const value = props[name];
      if (name === 'children' || (value === old.props[name] && !always)) continue;
      if (PLACES.has(name)) element.setAttribute(name, value as string);
      else if (!always) return false;
    }
    const [words, oldWords] = [props.children, old.props.children];
    if (typeof words !== 'string' || typeof oldWords !== 'string') return visit(words, oldWords);
    if (always || words !== oldWords) (element.firstChild as Text).data = words;
    return true;
  }

  return visit(after, before ?? after);
}

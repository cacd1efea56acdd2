import type { ReactElement, ReactNode } from 'react';

type Drawn = ReactElement<Record<string, unknown>>;

// React writes each of these under its own name.
const PLACES = new Set(['points', 'd', 'x', 'y', 'dx', 'dy', 'x1', 'y1', 'x2', 'y2', 'transform']);

const isText = (value: unknown): value is string => typeof value === 'string';

/**
 * Moves `elements`, which show `before` and are in document order, to the places of `after`. Both
 * are plain SVG, and any component in them gives only words. It stops and returns false at a
 * difference that is not of place. With no `before`, it writes every place.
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
    const element = isText(type) && elements[count++];
    for (const name in old.props) if (!(name in props)) return false;
    for (const name in props) {
      const value = props[name];
      const was = old.props[name];
      // Only React may add or remove an attribute, as it must know which are there.
      if (element && PLACES.has(name) && isText(value) && isText(was)) {
        if (always || value !== was) element.setAttribute(name, value);
      } else if (name !== 'children' && value !== was) return false;
    }
    return visit(props.children, old.props.children);
  }

  return visit(after, before ?? after);
}

// Copies a plot with its percentages and stretched paths worked out in pixels.
import { pathDataOf } from '../../../ui/plot/trace-ghost.ts';
import { type Attributes, changedOf, fontOf, node, paint } from './paint.ts';
import { rounded, transformPath } from './path.ts';

const LENGTHS = 'x y dx dy x1 y1 x2 y2 cx cy r rx ry width height'.split(' ');

function geometryOf(element: Element): Attributes {
  const entries = LENGTHS.filter((name) => element.hasAttribute(name)).map((name) => {
    // Text takes a list of lengths where a shape takes one.
    const { baseVal } = Reflect.get(element, name);
    return [name, (baseVal instanceof SVGLengthList ? baseVal[0] : baseVal)?.value];
  });
  return Object.fromEntries(entries);
}

function lookOf(style: CSSStyleDeclaration): Attributes {
  const stroke = paint('stroke', style.stroke, style.strokeOpacity);
  return {
    ...paint('fill', style.fill, style.fillOpacity),
    ...changedOf(style, { 'fill-rule': 'nonzero', 'paint-order': 'normal' }),
    ...stroke,
    ...(stroke.stroke !== 'none' &&
      changedOf(style, {
        'stroke-width': '',
        'stroke-linecap': 'butt',
        'stroke-linejoin': 'miter',
        'stroke-dasharray': 'none',
      })),
  };
}

function textOf(element: Element, place: Attributes = {}): Element {
  const style = getComputedStyle(element);
  const attributes = {
    ...geometryOf(element),
    ...place,
    ...lookOf(style),
    ...fontOf(style),
    ...changedOf(style, { 'text-anchor': 'start', 'dominant-baseline': 'auto' }),
    'baseline-shift': element.getAttribute('baseline-shift') ?? undefined,
  };
  const parts = [...element.childNodes].flatMap((child): (Element | string)[] => {
    if (child instanceof Text) return [child.data];
    const shown = child instanceof SVGTSpanElement && getComputedStyle(child).display !== 'none';
    return shown ? [textOf(child)] : [];
  });
  return node(element.localName, attributes, ...parts);
}

function placeOf({ a, b, c, d, e, f }: DOMMatrix): Attributes {
  return { transform: `matrix(${[a, b, c, d].map((n) => +n.toFixed(5))},${[e, f].map(rounded)})` };
}

/** One shape or label, in the pixels of the screen. */
export function markOf(element: SVGGraphicsElement, style: CSSStyleDeclaration): Element[] {
  const matrix = element.getScreenCTM() as DOMMatrix;
  if (element instanceof SVGTextElement) return [textOf(element, placeOf(matrix))];
  const look = lookOf(style);
  if (look.fill === 'none' && look.stroke === 'none') return [];
  if (element.matches('path, polyline') && style.vectorEffect === 'non-scaling-stroke') {
    const d = transformPath(pathDataOf(element), matrix);
    return d ? [node('path', { d, ...look })] : [];
  }
  const shape = { ...geometryOf(element), d: element.getAttribute('d') ?? undefined };
  return [node(element.localName, { ...shape, ...placeOf(matrix), ...look })];
}

/** The box on the screen outside which a nested <svg> draws nothing. */
export function windowOf(svg: SVGSVGElement): DOMRect {
  const { e, f } = (svg.parentNode as SVGGraphicsElement).getScreenCTM() as DOMMatrix;
  const [x, y, width, height] = [svg.x, svg.y, svg.width, svg.height].map((l) => l.baseVal.value);
  return new DOMRect(e + x, f + y, width, height);
}

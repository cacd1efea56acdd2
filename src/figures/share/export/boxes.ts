// Redraws HTML as rectangles and lines of text, since few programs can read a <foreignObject>.
import { fontOf, node, paint } from './paint.ts';

const SIDES = ['top', 'right', 'bottom', 'left'] as const;

/** An element's background and borders. */
export function boxOf(element: Element, style: CSSStyleDeclaration): Element[] {
  const { x, y, width, height } = element.getBoundingClientRect();
  const radius = Number.parseFloat(style.borderTopLeftRadius);
  const unit = style.borderTopLeftRadius.endsWith('%') ? width / 100 : 1;
  const rect = (inset: number) => ({
    x: x + inset,
    y: y + inset,
    width: Math.max(width - 2 * inset, 0),
    height: Math.max(height - 2 * inset, 0),
    rx: Math.min(radius * unit, width / 2, height / 2) || undefined,
  });
  const borders = SIDES.map((side) => {
    const [thickness, kind, colour] = ['width', 'style', 'color'].map((part) =>
      style.getPropertyValue(`border-${side}-${part}`),
    );
    return {
      fill: 'none',
      ...paint('stroke', thickness === '0px' ? 'none' : colour),
      'stroke-width': Number.parseFloat(thickness),
      'stroke-dasharray': kind === 'dashed' || kind === 'dotted' ? '3 3' : undefined,
    };
  });
  const corners = [
    `${x} ${y}`,
    `${x + width} ${y}`,
    `${x + width} ${y + height}`,
    `${x} ${y + height}`,
  ];
  const outline = borders.every((border) => border['stroke-width'] === borders[0]['stroke-width'])
    ? [node('rect', { ...rect(borders[0]['stroke-width'] / 2), ...borders[0] })]
    : borders.map((look, i) =>
        node('path', { d: `M${corners[i]}L${corners[(i + 1) % 4]}`, ...look }),
      );
  const background = node('rect', { ...rect(0), ...paint('fill', style.backgroundColor) });
  return [background, ...outline].filter((shape) =>
    ['fill', 'stroke'].some((role) => shape.getAttribute(role)?.startsWith('#')),
  );
}

// A line's box reaches about this share of its height above the baseline, in Arial and in Times.
const ASCENT = 0.81;

/** A run of text, broken where the browser broke it. */
export function linesOf(text: Text, style: CSSStyleDeclaration): Element[] {
  const range = new Range();
  const lines: { box: DOMRect; from: number; to: number }[] = [];
  for (const { index, 0: letter } of text.data.matchAll(/\S/gu)) {
    const to = index + letter.length;
    range.setStart(text, index);
    range.setEnd(text, to);
    const box = [...range.getClientRects()].at(-1);
    const line = lines.at(-1);
    if (line && box && box.top < line.box.top + line.box.height / 2) line.to = to;
    else if (box) lines.push({ box, from: index, to });
  }
  const look = { ...fontOf(style), ...paint('fill', style.color) };
  return lines.map(({ box, from, to }) =>
    node('text', { x: box.x, y: box.y + ASCENT * box.height, ...look }, text.data.slice(from, to)),
  );
}

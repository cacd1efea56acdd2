// Computed styles as plain SVG attributes, which drawing programs read as well as browsers do.
import { rounded } from './path.ts';

export type Attributes = Record<string, string | number | undefined>;

export function node(
  name: string,
  attributes: Attributes,
  ...children: (Node | string)[]
): Element {
  const element = document.createElementNS('http://www.w3.org/2000/svg', name);
  for (const [key, value] of Object.entries(attributes)) {
    if (value !== undefined)
      element.setAttribute(key, String(typeof value === 'number' ? rounded(value) : value));
  }
  element.append(...children);
  return element;
}

const pixel = new OffscreenCanvas(1, 1).getContext('2d', {
  willReadFrequently: true,
}) as OffscreenCanvasRenderingContext2D;

/** A computed colour may be in any colour space. Painting a pixel with it gives sRGB. */
export function paint(role: 'fill' | 'stroke', colour: string, opacity = '1'): Attributes {
  if (colour === 'none') return { [role]: 'none' };
  // The pixel is painted opaque, since a faint one would lose its hue to rounding.
  const [faint, alpha = '1'] = /(?:\/|^rgba.*,) ([\d.e-]+)\)$/.exec(colour) ?? [];
  pixel.fillStyle = faint ? colour.replace(/[\d.e-]+\)$/, '1)') : colour;
  pixel.fillRect(0, 0, 1, 1);
  const channels = [...pixel.getImageData(0, 0, 1, 1).data.slice(0, 3)];
  const hex = channels.map((channel) => channel.toString(16).padStart(2, '0')).join('');
  const strength = Number(alpha) * Number(opacity);
  if (strength === 0) return { [role]: 'none' };
  return { [role]: `#${hex}`, [`${role}-opacity`]: strength < 1 ? strength : undefined };
}

/** The named properties, less those at the given initial values. */
export const changedOf = (
  style: CSSStyleDeclaration,
  initial: Record<string, string>,
): Attributes =>
  Object.fromEntries(
    Object.keys(initial)
      .filter((name) => style.getPropertyValue(name) !== initial[name])
      .map((name) => [name, style.getPropertyValue(name)]),
  );

export const fontOf = (style: CSSStyleDeclaration): Attributes => ({
  'font-family': style.fontFamily,
  'font-size': Number.parseFloat(style.fontSize),
  ...changedOf(style, { 'font-weight': '400', 'font-style': 'normal' }),
  'text-decoration': style.textDecorationLine === 'none' ? undefined : style.textDecorationLine,
});

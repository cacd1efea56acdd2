import { boxOf, linesOf } from './boxes.ts';
import { markOf, windowOf } from './marks.ts';
import { node } from './paint.ts';
import { stillOf } from './still.ts';

const PNG_SCALE = 2;

/** All that is drawn inside an element, in the pixels of the screen. */
function trace(root: Element): Element[] {
  let clips = 0;

  function clipped({ x, y, width, height }: DOMRect, parts: Element[]): Element[] {
    const id = `clip${++clips}`;
    const clip = node('clipPath', { id }, node('rect', { x, y, width, height }));
    return [clip, node('g', { 'clip-path': `url(#${id})` }, ...parts)];
  }

  function partsOf(element: Element, style: CSSStyleDeclaration): Element[] {
    const visible = style.visibility === 'visible';
    if (element instanceof SVGGeometryElement || element instanceof SVGTextElement)
      return visible ? markOf(element, style) : [];
    const isHtml = element instanceof HTMLElement;
    const closed = element instanceof HTMLDetailsElement && !element.open;
    const parts = (closed ? [] : [...element.childNodes]).flatMap((child) => {
      if (child instanceof Element) return visit(child);
      return child instanceof Text && isHtml && visible ? linesOf(child, style) : [];
    });
    if (isHtml) return visible ? [...boxOf(element, style), ...parts] : parts;
    if (!(element instanceof SVGSVGElement) || style.overflow === 'visible') return parts;
    return clipped(
      element.ownerSVGElement ? windowOf(element) : element.getBoundingClientRect(),
      parts,
    );
  }

  function visit(element: Element): Element[] {
    const style = getComputedStyle(element);
    if (style.display === 'none' || style.opacity === '0') return [];
    const parts = partsOf(element, style);
    return style.opacity === '1' ? parts : [node('g', { opacity: style.opacity }, ...parts)];
  }

  return visit(root);
}

async function pngOf(svg: string, width: number, height: number): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
  await image.decode().catch(() => {
    throw new Error('This page may forbid drawing it. Open the figure’s link, and save it there.');
  });
  const canvas = new OffscreenCanvas(PNG_SCALE * width, PNG_SCALE * height);
  canvas.getContext('2d')?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** The figure in a preview, as a picture that needs no styles, fonts or scripts. */
export function drawingOf(preview: HTMLElement): { svg: string; png(): Promise<Blob> } {
  const still = stillOf(preview);
  try {
    const box = still.getBoundingClientRect();
    const [width, height] = [Math.floor(box.width), Math.floor(box.height)];
    const words = (selector: string): string => still.querySelector(selector)?.textContent ?? '';
    const picture = node(
      'svg',
      { width, height, viewBox: `0 0 ${width} ${height}`, role: 'img' },
      node('title', {}, words('.figure-title')),
      node('desc', {}, words('.sentence p')),
      node('g', { transform: `translate(${-box.x} ${-box.y})` }, ...trace(still)),
    );
    const svg = new XMLSerializer().serializeToString(picture);
    return { svg, png: () => pngOf(svg, width, height) };
  } finally {
    still.remove();
  }
}

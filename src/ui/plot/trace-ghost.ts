import type { Ghost } from './ghost.tsx';

/** A path, a polyline or a line, as path data. */
export function pathDataOf(mark: Element): string {
  const points = mark.getAttribute('points');
  if (points !== null) return points && `M${points}`;
  const end = (n: number): number[] =>
    ['x', 'y'].map((axis) => Number.parseFloat(mark.getAttribute(axis + n) as string));
  return mark.getAttribute('d') ?? `M${end(1)}L${end(2)}`;
}

/** A drag may have put a mark's lines in pixels. */
function inPerCent(mark: Element, { clientWidth, clientHeight }: Element): string {
  const data = pathDataOf(mark);
  if (mark.matches('line, [viewBox] *')) return data;
  return data.replace(
    /([-\d.]+),([-\d.]+)/g,
    (_, x, y) => `${(100 * x) / clientWidth},${(100 * y) / clientHeight}`,
  );
}

/** Traces every plot inside an element, so that no figure needs code of its own for a ghost. */
export function traceGhost(within: Element): Ghost {
  const plots = [...within.querySelectorAll<HTMLElement>('.picture .plot')];
  return Object.fromEntries(
    plots.map((plot) => {
      const paths = (marks: string): string =>
        [...plot.querySelectorAll(marks)].map((mark) => inPerCent(mark, plot)).join('');
      const domains = (plot.dataset.domains as string).split(',').map(Number);
      return [
        plot.dataset.plot,
        { domains, lines: paths('.curve:not(.trail), .segment[data-term]'), dots: paths('.dots') },
      ];
    }),
  );
}

// These run in the page, since a round trip for every move of every figure would take minutes.
import { accessFaults, sidewaysOverflow } from './access.ts';

/** The geometry of every mark. Attribute order differs between React and Preact, so not HTML. */
export function shapeOf(figure) {
  const names = ['d', 'points', 'x', 'y', 'x1', 'y1', 'x2', 'y2', 'cx', 'cy', 'width', 'height'];
  return [...figure.querySelectorAll('.picture :is(path, polyline, line, text, rect, circle)')]
    .map((mark) => names.map((name) => mark.getAttribute(name)) + mark.textContent)
    .join('\n');
}

export function turn() {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(null);
  });
}

export async function settle(figure) {
  await turn();
  await turn();
  while (figure.hasAttribute('data-busy')) await new Promise((wake) => setTimeout(wake, 10));
}

export async function act(figure, words) {
  const buttons = [...figure.querySelectorAll('.actions button')];
  buttons.find((button) => button.textContent === words).click();
  await settle(figure);
}

/** Lists the handles that no key moves. One at an end of its range gets the next key. */
export async function stuckHandles(figure) {
  const stuck = [];
  const handles = figure.getElementsByClassName('handle');
  for (let i = 0; i < handles.length; i++) {
    const before = shapeOf(figure);
    for (const key of ['ArrowDown', 'PageUp', 'ArrowLeft']) {
      if (shapeOf(figure) !== before) break;
      handles[i].dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      await settle(figure);
    }
    if (shapeOf(figure) === before || handles[i]?.tabIndex < 0) stuck.push(handles[i].ariaLabel);
  }
  return stuck;
}

/** The size of each plot as it is, and without the style sheets that other figures bring. */
export function plotSizes(figure) {
  const others = [...figure.getRootNode().querySelectorAll('.band style')].filter(
    (sheet) => sheet.nextElementSibling !== figure,
  );
  return [true, false].map((disabled) => {
    for (const sheet of others) sheet.disabled = disabled;
    return [...figure.querySelectorAll('.plot')].map((plot) => [
      plot.clientWidth,
      plot.clientHeight,
    ]);
  });
}

/** Each preset's link and picture, and what is wrong with it at this width. */
export async function visitPresets(figure) {
  const states = [];
  for (const preset of figure.querySelectorAll('.presets button')) {
    preset.click();
    await settle(figure);
    await act(figure, 'Copy link');
    states.push({
      label: preset.textContent,
      link: figure.querySelector('.link input').value,
      shape: shapeOf(figure),
      faults: [...accessFaults(figure), ...(sidewaysOverflow() ? ['scrolls sideways'] : [])],
    });
  }
  return states;
}

/** Makes the helpers that these functions call known to the page. */
export const lendHelpers = (page) =>
  page.addInitScript(
    [shapeOf, turn, settle, act, accessFaults, sidewaysOverflow]
      .map((helper) => `window.${helper.name} = ${helper};`)
      .join(''),
  );

import { settle, turn } from './in-page.ts';

/**
 * Runs in the page, and takes each of a figure's controls to its extremes. Returns the names swept,
 * and what went wrong. With `hurry`, each move cancels the heavy run before it.
 */
export async function sweep(figure, { parameters, hurry }) {
  const swept = new Set();
  const faults = [];
  const controlOf = (name) => figure.querySelector(`[data-parameter="${name}"]`);

  const pause = () => (hurry ? turn().then(turn) : settle(figure));

  async function enter(input, value) {
    // React watches the element's own `value`, and would ignore a change made through it.
    Object.getOwnPropertyDescriptor(Object.getPrototypeOf(input), 'value').set.call(input, value);
    for (const type of ['input', 'change']) input.dispatchEvent(new Event(type, { bubbles: true }));
    await turn();
  }

  async function press(field, key) {
    field.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
    await turn();
  }

  async function type(control, text) {
    const field = control.querySelector('input[type=text]');
    await enter(field, text);
    await press(field, 'Enter');
    // Other values or the parameter's own rule may refuse an extreme, and must then say why.
    const refusal = control.querySelector('[role=alert]')?.textContent;
    if (refusal) await press(field, 'Escape');
    return refusal;
  }

  const MOVES = {
    number: ({ min, max }) => [
      ...['min', 'max'].map((end) => (control) => {
        const slider = control.querySelector('input[type=range]');
        return enter(slider, slider[end]);
      }),
      ...[min, max].map((value) => async (control) => {
        const refusal = await type(control, value);
        if (refusal && !refusal.includes('the most here')) faults.push(`${value}: ${refusal}`);
      }),
    ],
    choice: ({ options }) =>
      Object.keys(options).map(
        (option) => (control) => enter(control.querySelector('select'), option),
      ),
    toggle: () => Array(2).fill((control) => control.querySelector('input').click()),
    // Text that makes no sense is kept, so each move must be answered in words.
    text: (parameter) => [
      ...['', '<b>(', '9'.repeat(2001), parameter.default].map((text) => async (control) => {
        const field = control.querySelector('textarea');
        if (field) await enter(field, text).then(() => press(field, 'Enter'));
      }),
      ...[-1, 1, 0].map((place) => async (control) => {
        const menu = control.querySelector('select');
        const option = [...(menu?.options ?? [])].filter(({ disabled }) => !disabled).at(place);
        if (option) await enter(menu, option.value);
      }),
    ],
    list: ({ length, min, max }) =>
      length.map(
        (count) => (control) =>
          type(
            control,
            Array.from({ length: count }, (_, i) => (i < count / 2 ? min : max)).join(' '),
          ),
      ),
    table: ({ length }) =>
      [-1, 0].flatMap((place) =>
        Array(length[1]).fill((control) =>
          [...control.querySelectorAll('button')].at(place)?.click(),
        ),
      ),
  };

  async function run(name) {
    swept.add(name);
    const parameter = parameters[name];
    const chosen = controlOf(name).querySelector('select')?.value;
    for (const [index, move] of MOVES[parameter.type](parameter).entries()) {
      await move(controlOf(name));
      await pause();
      const html = figure.innerHTML;
      const at = html.search(/NaN|Infinity|undefined|role="alert"/);
      if (at >= 0) faults.push(`${name}, move ${index + 1}: ${html.slice(at - 60, at + 160)}`);
      // Each option of a choice or a toggle may bring more controls into view.
      if (isSwitch(name)) await sweepInView();
    }
    // Left at its most, this would slow every later move.
    if (name === 'runs') await type(controlOf(name), parameter.min);
    // The last option may have hidden the choice that brought this one into view.
    if (chosen) await enter(controlOf(name).querySelector('select'), chosen).then(pause);
  }

  const isSwitch = (name) => ['choice', 'toggle'].includes(parameters[name].type);

  async function sweepInView() {
    figure.querySelector('.actions .disclosure[aria-expanded=false]')?.click();
    await pause();
    const names = Object.keys(parameters).toSorted((a, b) => isSwitch(a) - isSwitch(b));
    for (const name of names) if (!swept.has(name) && controlOf(name)) await run(name);
  }

  await sweepInView();
  return { swept: [...swept].sort(), faults };
}

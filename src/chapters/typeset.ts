// Runs only during the build.
import katex from 'katex';
import { TERMS } from '../ui/terms.ts';

/** \prior{…} and its like give part of a formula a curve's colour, and light up with it. */
const MACROS = Object.fromEntries(
  TERMS.map((term) => [`\\${term}`, `\\htmlData{term=${term}}{#1}`]),
);

export const typeset = (tex: string, displayMode = false): string =>
  katex.renderToString(tex, {
    displayMode,
    macros: { ...MACROS },
    trust: ({ command }) => command === '\\htmlData',
    strict: (code: string) => (code === 'htmlExtension' ? 'ignore' : 'error'),
  });

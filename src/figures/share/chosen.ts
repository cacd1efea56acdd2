import { quote } from '../../input/numbers.ts';
import type { Figure } from '../core/declaration.ts';
import type { Problem } from '../core/values.ts';

/** Reads `controls`: names of parameters, `presets` or `none`. With no text there is no choice. */
export function readControls(
  { parameters }: Figure,
  text?: string | null,
): { chosen?: string[]; unknown: Problem[] } {
  const chosen = text?.toLowerCase().match(/[^\s,]+/g) ?? undefined;
  const known = ['none', 'presets', ...Object.keys(parameters)];
  const unknown = [...new Set(chosen)]
    .filter((name) => !known.includes(name))
    .map((name) => ({ name: quote(name), reason: 'this figure has no such control' }));
  return { chosen, unknown };
}

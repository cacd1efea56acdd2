import type { Instance } from '../../core/instance.ts';
import { useSelected } from '../../core/useSelected.ts';
import type { Result } from '../compute.ts';
import type { Values } from '../parameters.ts';

export interface InputProps {
  instance: Instance;
  name: string;
}

export const useLab = <Part>(
  instance: Instance,
  select: (values: Values, result: Result) => Part,
): Part =>
  useSelected(instance.calm, ({ values, result }) => select(values as Values, result as Result));

import type { Figure, Values } from '../../figures/core/declaration.ts';
import type { FigureState } from '../../figures/core/instance.ts';
import { changed, defaultsOf } from '../../figures/core/values.ts';
import { equal } from '../../numerics/equal.ts';
import { listed } from '../../ui/format.ts';
import type { ExerciseTask } from './tasks.ts';

export const SOLVED = 'That’s it.';

/** What to tell a reader whose figure stands so. */
export function verdictOn(task: ExerciseTask<Values>, figure: Figure, state: FigureState): string {
  if (state.progress !== null) return 'Computing…';
  const start = changed(figure, defaultsOf(figure), task.start);
  const moved = (task.keep ?? []).filter((name) => !equal(state.values[name], start[name]));
  if (moved.length > 0) {
    const labels = moved.map((name) => `“${figure.parameters[name].label}”`);
    return `This one needs ${listed(labels)} left as it started. Reset goes back there.`;
  }
  return !state.failure && task.accepts(state) ? SOLVED : 'Not yet.';
}

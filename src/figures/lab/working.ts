import type { Job } from '../../numerics/job.ts';
import { analysing } from './analysing.ts';
import { type Errand, running } from './data/errands.ts';
import type { Task } from './prepare.ts';

/** Both kinds of work share one script, so that a page loads it once. */
export const working = (task: Task | Errand): Job<unknown> =>
  'asked' in task ? analysing(task) : running(task);

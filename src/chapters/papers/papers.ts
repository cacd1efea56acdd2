import { BAYES_RULES } from './bayes-rules.ts';
import type { Paper } from './entry.ts';
import { GEOMETRY } from './geometry.ts';

/** The one index. The page, each figure's line of sources and the test of the links all read it. */
export const PAPERS: Paper[] = [BAYES_RULES, GEOMETRY];

import type { Part } from '../../input/analysis/catalogue.ts';
import { BadPart } from '../../input/analysis/statement.ts';
import { Unreadable } from '../../input/numbers.ts';

/** What the reader must mend, and in which formula if it lies in one. */
export interface Fault {
  message: string;
  part?: Part;
}

export function faultOf(error: unknown): Fault {
  if (error instanceof BadPart) return { message: error.message, part: error.part };
  if (error instanceof Unreadable) return { message: error.message };
  throw error;
}

import type { Root } from 'mdast';
import { visit } from 'unist-util-visit';

const BEFORE_NUMBER =
  /\b([Ee]qs?\.|Defs?\.|App\.|Definition|Lemma|Theorem|Remark|Table) (?=[\dA-E]\b|\d)/g;
const BEFORE_UNIT = /(?<=\d) (?=(km|m|nats)\b)/g;

/** Keeps “eq. 3” and “6 km” from breaking across lines. */
export function tieNumbers(tree: Root): void {
  visit(tree, 'text', (text) => {
    text.value = text.value.replace(BEFORE_NUMBER, '$1\u00a0').replace(BEFORE_UNIT, '\u00a0');
  });
}

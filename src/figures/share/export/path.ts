type Matrix = Pick<DOMMatrix, 'a' | 'b' | 'c' | 'd' | 'e' | 'f'>;

export const rounded = (value: number): number => Math.round(value * 100) / 100;

// How many numbers each command takes (SVG 2 §9.3).
const ARITY: Record<string, number> = { M: 2, L: 2, T: 2, H: 1, V: 1, Q: 4, S: 4, C: 6, A: 7 };

/** Path data moved by a matrix, in absolute commands. An arc is right only if it is not rotated. */
export function transformPath(data: string, { a, b, c, d, e, f }: Matrix): string {
  let pen = [0, 0];
  let start = pen;
  let drawn = '';
  for (const [, letter, text] of data.matchAll(/([a-df-z])([^a-df-z]*)/gi)) {
    let command = letter.toUpperCase();
    const relative = letter !== command;
    if (command === 'Z') {
      drawn += 'Z';
      pen = start;
      continue;
    }
    const numbers = (text.match(/[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?/gi) ?? []).map(Number);
    for (let i = 0; i < numbers.length; i += ARITY[command]) {
      let given = numbers.slice(i, i + ARITY[command]);
      const [left, top] = relative ? pen : [0, 0];
      const written: number[] = [];
      if (command === 'H') given = [given[0], pen[1] - top];
      if (command === 'V') given = [pen[0] - left, given[0]];
      if (command === 'A') {
        const [rx, ry, turn, large, sweep] = given.splice(0, 5);
        const mirrored = a * d < b * c;
        written.push(rx * Math.hypot(a, b), ry * Math.hypot(c, d), turn, large);
        written.push(mirrored ? 1 - sweep : sweep);
      }
      for (let j = 0; j < given.length; j += 2) {
        pen = [left + given[j], top + given[j + 1]];
        written.push(a * pen[0] + c * pen[1] + e, b * pen[0] + d * pen[1] + f);
      }
      drawn += command.replace(/[HV]/, 'L') + written.map(rounded).join(' ');
      // Further points after a move are lines.
      if (command === 'M') [command, start] = ['L', pen];
    }
  }
  return drawn;
}

// What must work once the package is installed in an empty folder, however it got there.
import { execSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect } from '@playwright/test';

// Playwright forces colour, which Node would add to the numbers that it prints.
const env = { ...process.env, FORCE_COLOR: '0' };

export const run = (command, cwd) =>
  execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();

export function emptyProject() {
  const folder = mkdtempSync(join(tmpdir(), 'maxitive-'));
  writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
  return folder;
}

/** Each example in the manual prints what its comments promise, and passes the type checker. */
export function checkExamples(folder) {
  const examples = [...readFileSync('docs/library.md', 'utf8').matchAll(/```js\n(.*?)```/gs)];
  expect(examples.length).toBeGreaterThan(0);
  const files = examples.map(([, code], i) => {
    const file = `example-${i}.js`;
    writeFileSync(join(folder, file), code);
    const promised = [...code.matchAll(/; \/\/ (.*)/g)].map(([, line]) => line);
    expect(run(`node ${file}`, folder).split(/\r?\n/), code).toEqual(promised);
    return file;
  });
  // This fails if the types have decayed to `any`.
  const misuse = `import { posterior } from 'maxitive';\n// @ts-expect-error\nposterior({ w: 'two' });`;
  writeFileSync(join(folder, 'misuse.ts'), misuse);
  const tsc = `"${resolve('node_modules/.bin/tsc')}" --noEmit --strict --checkJs --module nodenext`;
  run(`${tsc} misuse.ts ${files.join(' ')} 1>&2`, folder);
}

/** Starts the command on a free port, and stops it after `visit`. */
export async function whileServing(folder, visit) {
  const command = join(folder, 'node_modules/.bin/maxitive');
  const server = spawn(command, ['--port', '0'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  try {
    await once(server.stdout, 'readable');
    const [url] = String(server.stdout.read()).match(/http:\/\/127\.0\.0\.1:\d+\//);
    await visit(url);
  } finally {
    server.kill();
  }
}

import { execSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { expect, test } from '@playwright/test';

test('the examples in docs/library.md run, with types, against the packed package', () => {
  const folder = mkdtempSync(join(tmpdir(), 'maxitive-'));
  // Playwright forces colour, which Node would add to the numbers that it prints.
  const env = { ...process.env, FORCE_COLOR: '0' };
  const run = (command, cwd = folder) =>
    execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  try {
    // The package is already built, and other tests are reading that build.
    const tarball = run(
      `npm pack --ignore-scripts --silent --pack-destination "${folder}"`,
      '.',
    ).trim();
    writeFileSync(join(folder, 'package.json'), '{ "type": "module" }');
    run(`npm install --offline --no-audit --no-fund ./${tarball}`);

    const examples = [...readFileSync('docs/library.md', 'utf8').matchAll(/```js\n(.*?)```/gs)];
    expect(examples.length).toBeGreaterThan(0);
    for (const [, code] of examples) {
      writeFileSync(join(folder, 'example.js'), code);
      const promised = [...code.matchAll(/; \/\/ (.*)/g)].map(([, line]) => line);
      expect(run('node example.js').trim().split(/\r?\n/)).toEqual(promised);
      run(
        `"${resolve('node_modules/.bin/tsc')}" --noEmit --strict --checkJs --module nodenext example.js`,
      );
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
});

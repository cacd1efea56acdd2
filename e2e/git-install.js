// `npm run test:git-install`. npm clones the last commit, installs its tools and builds it, which
// takes too long for `npm test`.
import { rmSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { checkExamples, emptyProject, run, whileServing } from './installed.js';

const source = `git+${pathToFileURL('.')}#${run('git rev-parse HEAD', '.')}`;
const folder = emptyProject();
try {
  console.log(`Installing ${source}`);
  run(`npm install --no-audit --no-fund "${source}"`, folder);
  checkExamples(folder);
  expect(run('npx --offline --no -- maxitive --help', folder)).toContain('Usage: maxitive');
  await whileServing(folder, async (url) => {
    expect(await (await fetch(url)).text()).toContain('Maxitive');
  });
  console.log('The library, its types and the command all work.');
} finally {
  rmSync(folder, { recursive: true });
}

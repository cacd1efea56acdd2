import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@playwright/test';
import { checkExamples, emptyProject, run, whileServing } from './installed.js';

// One worker, so that the package is packed once.
test.describe.configure({ mode: 'default' });

let folder = '';

test.beforeAll(() => {
  folder = emptyProject();
  // The package is already built, and other tests are reading that build.
  const tarball = run(`npm pack --ignore-scripts --silent --pack-destination "${folder}"`, '.');
  run(`npm install --offline --no-audit --no-fund ./${tarball}`, folder);
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test('the examples in docs/library.md run, with types, against the packed package', () => {
  checkExamples(folder);
});

test('the packed readTable knows all of Windows-1252', () => {
  const script = `import { readTable } from 'maxitive';
    const { columns } = readTable(Buffer.from('Ann\\x92s;n\\n\\x961,5 \\x80;2', 'latin1'));
    console.log(columns[0].name, columns[0].values[0]);`;
  writeFileSync(join(folder, 'windows.js'), script);
  expect(run('node windows.js', folder)).toBe('Ann’s -1.5');
});

test('npx maxitive serves the site, and says what is wrong when it cannot', async ({ page }) => {
  const maxitive = (options) => run(`npx --offline --no -- maxitive ${options}`, folder);
  expect(maxitive('--help')).toContain('--port <number>');
  expect(() => maxitive('--port 80x')).toThrow('from 0 to 65535, but is "80x"');

  await whileServing(folder, async (url) => {
    const { port } = new URL(url);
    expect(() => maxitive(`--port ${port}`)).toThrow(`Port ${port} is in use`);
    expect((await page.request.get(`${url}nowhere/`)).status()).toBe(404);

    // Only a page whose scripts have loaded applies the link.
    await page.goto(`${url}figure/posterior?w=2`);
    await expect(page).toHaveURL(`${url}figure/posterior/?w=2`);
    await expect(page.getByRole('slider', { name: /strength/i }).first()).toHaveAttribute(
      'aria-valuetext',
      /^2\b/,
    );
  });
});

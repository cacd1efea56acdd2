import { spawnSync } from 'node:child_process';
import { findBrowser } from './find-browser.js';

/** @param {string} command */
const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' });

if (!findBrowser()) run('npx playwright install chromium --no-shell');
if (!findBrowser() && process.getuid?.() === 0) {
  run('apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq chromium');
}
if (!findBrowser()) {
  console.error('No Chromium found. Put one on PATH, or set MAXITIVE_BROWSER to its path.');
  process.exit(1);
}

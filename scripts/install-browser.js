import { spawnSync } from 'node:child_process';
import { BROWSERS, findBrowser } from './find-browser.js';

/** @param {string} command */
const run = (command) => spawnSync(command, { shell: true, stdio: 'inherit' });

const missing = () => Object.entries(BROWSERS).filter(([, browser]) => !findBrowser(browser));

// Debian's packages come first, since they bring the system libraries that they need.
const packages = missing().map(([, { debianPackage }]) => debianPackage);
if (packages.length > 0 && process.getuid?.() === 0) {
  const install = `apt-get install -y -qq --no-install-recommends ${packages.join(' ')} fonts-liberation`;
  run(`apt-get update -qq && DEBIAN_FRONTEND=noninteractive ${install}`);
}
for (const [name] of missing()) run(`npx playwright install ${name} --no-shell`);
for (const [name, { setting }] of missing()) {
  console.error(`No ${name} found. Put one on PATH, or set ${setting} to its path.`);
  process.exitCode = 1;
}

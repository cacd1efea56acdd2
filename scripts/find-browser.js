import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium, firefox } from '@playwright/test';
import which from 'which';

/** The browsers that the tests run in, by Playwright's name for each. */
export const BROWSERS = {
  chromium: {
    setting: 'MAXITIVE_BROWSER',
    // The shell opens no window around each page, which saves a quarter of the tests' time.
    commands: [
      'chromium-headless-shell',
      'chromium',
      'chromium-browser',
      'google-chrome',
      'google-chrome-stable',
    ],
    debianPackage: 'chromium-headless-shell',
    playwrights: chromium.executablePath(),
  },
  firefox: {
    setting: 'MAXITIVE_FIREFOX',
    commands: ['firefox-esr', 'firefox'],
    debianPackage: 'firefox-esr',
    playwrights: firefox.executablePath(),
  },
};

/**
 * On a bare Linux, Playwright's download can lack the system libraries that it needs.
 * @param {string} path
 */
const starts = (path) =>
  process.platform === 'linux' ? spawnSync(path, ['--version']).status === 0 : existsSync(path);

/** @returns {string | undefined} the browser's path: the one set, one on PATH, or Playwright's. */
export function findBrowser({ setting, commands, playwrights } = BROWSERS.chromium) {
  return (
    process.env[setting] ??
    commands.map((command) => which.sync(command, { nothrow: true })).find(Boolean) ??
    [playwrights].find(starts)
  );
}

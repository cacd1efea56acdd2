import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/**
 * On a bare Linux, Playwright's download can lack the system libraries that it needs.
 * @param {string} path
 */
const starts = (path) =>
  process.platform === 'linux' ? spawnSync(path, ['--version']).status === 0 : existsSync(path);

/** @returns {string | undefined} the path of a Chromium: the one set, one on PATH, or Playwright's. */
export function findBrowser() {
  return (
    process.env.MAXITIVE_BROWSER ??
    COMMANDS.map((command) => which.sync(command, { nothrow: true })).find(Boolean) ??
    [chromium.executablePath()].find(starts)
  );
}

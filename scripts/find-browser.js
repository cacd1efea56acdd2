import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import which from 'which';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** @returns {string | undefined} the path of a Chromium: the one set, one on PATH, or Playwright's. */
export function findBrowser() {
  return (
    process.env.MAXITIVE_BROWSER ??
    COMMANDS.map((command) => which.sync(command, { nothrow: true })).find(Boolean) ??
    [chromium.executablePath()].find(existsSync)
  );
}

import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/find-browser.js';

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'dot',
  use: {
    viewport: { width: 1280, height: 900 },
    reducedMotion: 'reduce',
    launchOptions: { executablePath: findBrowser() },
  },
});

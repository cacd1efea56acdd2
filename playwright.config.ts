import { defineConfig } from '@playwright/test';
import { BROWSERS, findBrowser } from './scripts/find-browser.js';

const firefox = findBrowser(BROWSERS.firefox);

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 20_000 },
  reporter: 'dot',
  use: { viewport: { width: 1280, height: 900 }, reducedMotion: 'reduce' },
  projects: [
    { name: 'chromium', use: { launchOptions: { executablePath: findBrowser() } } },
    {
      name: 'firefox',
      grep: /@firefox/,
      use: {
        browserName: 'firefox',
        // Mozilla's own builds are driven over WebDriver BiDi, and Playwright's by its own protocol.
        // Playwright is held at 1.64: later ones send setMediaFeaturesOverride, which Firefox 157 lacks.
        channel: firefox === BROWSERS.firefox.playwrights ? undefined : 'moz-firefox',
        launchOptions: { executablePath: firefox },
      },
    },
  ],
});

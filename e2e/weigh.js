import { gzipSync } from 'node:zlib';

/** The gzipped kB of the scripts, styles and fonts that a page loads before it is live and idle. */
export async function weigh(page, open) {
  const sizes = [];
  page.on('response', (response) => {
    if (/\.(js|css|woff2)$/.test(response.url()))
      sizes.push(response.body().then((body) => gzipSync(body).length));
  });
  await open();
  await page.locator('[data-live]').waitFor();
  await page.waitForLoadState('networkidle');
  return (await Promise.all(sizes)).reduce((total, size) => total + size, 0) / 1000;
}

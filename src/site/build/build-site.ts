import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Manifest, Rolldown, ViteBuilder } from 'vite';
import type * as Prerender from '../prerender.tsx';
import { offlineFile } from './offline-file.ts';

/** Bundles the site and the embeds, then writes the prerendered pages and the offline file beside them. */
export async function buildSite(builder: ViteBuilder): Promise<void> {
  const { client, embed, ssr, offline } = builder.environments;
  for (const environment of [client, embed, ssr]) await builder.build(environment);

  const site = client.config.build.outDir;
  const bundle = pathToFileURL(resolve(ssr.config.build.outDir, 'prerender.mjs'));
  const { renderSite }: typeof Prerender = await import(bundle.href);
  const template = await readFile(resolve(site, 'index.html'), 'utf8');
  const manifest: Manifest = JSON.parse(
    await readFile(resolve(site, '.vite/manifest.json'), 'utf8'),
  );
  await rm(resolve(site, '.vite'), { recursive: true });
  for (const [path, content] of await renderSite({ template, manifest })) {
    const file = resolve(site, path);
    await mkdir(dirname(file), { recursive: true });
    await writeFile(file, content);
  }
  const { output } = (await builder.build(offline)) as Rolldown.RolldownOutput;
  await writeFile(resolve(site, 'maxitive-offline.html'), await offlineFile(output));
}

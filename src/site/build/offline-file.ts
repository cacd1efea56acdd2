import { readFile } from 'node:fs/promises';
import { gzipSync } from 'node:zlib';
import type { Rolldown } from 'vite';

// The browser itself then refuses any request, so the file behaves alike with a network and without.
const POLICY = "default-src 'unsafe-inline' data: blob:";

/** Packed, the script is well under half its size, and holds no text that could end its element. */
const unpacking = (code: string): string => `
const packed = await fetch('data:application/gzip;base64,${gzipSync(code).toString('base64')}');
const text = await new Response(packed.body.pipeThrough(new DecompressionStream('gzip'))).text();
document.head.append(Object.assign(document.createElement('script'), { type: 'module', text }));`;

/** index.html with the whole site inside it, from a bundle of one script and one style sheet. */
export async function offlineFile(bundle: Rolldown.RolldownOutput['output']): Promise<string> {
  const asset = (ending: string): string =>
    bundle
      .map((file) => (file.type === 'asset' && file.fileName.endsWith(ending) ? file.source : ''))
      .join('');
  const icon = await readFile('public/favicon.svg', 'base64');
  const head = `<style>${asset('.css')}</style><script type="module">${unpacking(bundle[0].code)}</script>`;
  const licences = `${await readFile('LICENSE', 'utf8')}\n${asset('licences.md')}`;
  const foot = `<noscript>This file needs JavaScript. Maxitive’s web pages read without it.</noscript>
<template id="licences">${licences.replaceAll('<', '&lt;')}</template>`;
  return (await readFile('index.html', 'utf8'))
    .replace('<link', `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />$&`)
    .replace('/favicon.svg', `data:image/svg+xml;base64,${icon}`)
    .replace(/<script type="module".*<\/script>/, () => head)
    .replace('</body>', (closing) => foot + closing);
}

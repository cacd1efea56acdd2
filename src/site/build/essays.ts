import { basename } from 'node:path';
import { compile } from '@mdx-js/mdx';
import type { Root } from 'mdast';
import remarkMath from 'remark-math';
import type { Plugin } from 'vite';
import { anchorPassages } from './anchors.ts';
import { typesetMaths } from './maths.ts';
import { groupPassages } from './passages.ts';
import { citeSources } from './sources.ts';
import { tieNumbers } from './ties.ts';

/** A remark plugin. A symbol's meaning depends on its section, so the anchors come first. */
const annotate =
  () =>
  (tree: Root, { dirname = '' }: { dirname?: string }) => {
    const chapter = basename(dirname);
    anchorPassages(tree);
    typesetMaths(tree, chapter);
    citeSources(tree, chapter);
    tieNumbers(tree);
    groupPassages(tree);
  };

/** Compiles each essay once, however many bundles take it. */
export function essays(): Plugin {
  const compiled = new Map<string, ReturnType<typeof compile>>();
  return {
    name: 'essays',
    enforce: 'pre',
    sharedDuringBuild: true,
    watchChange: () => compiled.clear(),
    transform: {
      filter: { id: /\.mdx$/ },
      async handler(value, path) {
        const remarkPlugins = [remarkMath, annotate];
        if (!compiled.has(path)) compiled.set(path, compile({ path, value }, { remarkPlugins }));
        return { code: String(await compiled.get(path)), map: null };
      },
    },
  };
}

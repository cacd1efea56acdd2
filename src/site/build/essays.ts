import mdx from '@mdx-js/rollup';
import remarkMath from 'remark-math';
import type { Plugin } from 'vite';
import { anchorPassages } from './anchors.ts';
import { typesetMaths } from './maths.ts';
import { groupPassages } from './passages.ts';

/** Compiles each essay once, however many bundles take it. */
export function essays(): Plugin {
  const compiler = mdx({
    remarkPlugins: [remarkMath, anchorPassages, typesetMaths, groupPassages],
  });
  const compiled = new Map<string, ReturnType<typeof compiler.transform>>();
  return {
    ...compiler,
    enforce: 'pre',
    sharedDuringBuild: true,
    watchChange: () => compiled.clear(),
    transform: {
      filter: { id: /\.mdx$/ },
      async handler(text, id) {
        if (!compiled.has(id)) compiled.set(id, compiler.transform.call(this, text, id));
        return (await compiled.get(id))?.code;
      },
    },
  };
}

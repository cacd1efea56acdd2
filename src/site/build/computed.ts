import type { Plugin } from 'vite';
import { bundled } from '../../../scripts/bundled.js';

/** Runs each *.computed.ts in Node, and ships its default export as JSON in place of its code. */
export function computed(): Plugin {
  const runs = new Map<string, ReturnType<typeof bundled>>();
  return {
    name: 'computed',
    enforce: 'pre',
    // The site, the embed and the prerender must all get the same numbers, and need only one run.
    sharedDuringBuild: true,
    watchChange: () => runs.clear(),
    load: {
      filter: { id: /\.computed\.ts$/ },
      async handler(id) {
        const run = runs.get(id) ?? bundled(id);
        runs.set(id, run);
        const { module, files } = await run;
        for (const file of files) if (!file.startsWith('\0')) this.addWatchFile(file);
        return `export default ${JSON.stringify(module.default)}`;
      },
    },
  };
}

import { isBuiltin } from 'node:module';
import react from '@vitejs/plugin-react';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { buildSite } from './src/site/build/build-site.ts';
import { computed } from './src/site/build/computed.ts';
import { essays } from './src/site/build/essays.ts';
import { preactInEmbeds, woff2Only } from './src/site/build/lighten.ts';

// The first to have both light-dark() and popovers, which the site leans on.
const BROWSERS = ['chrome123', 'firefox125', 'safari17.5'];

const library: ViteUserConfig = {
  // `npm pack` runs this build, and scripts read its output.
  logLevel: 'warn',
  publicDir: false,
  build: {
    outDir: 'dist/lib',
    target: 'node26',
    minify: false,
    license: { fileName: 'licences.md' },
    lib: { entry: { index: 'src/index.ts', command: 'src/library/command.ts' }, formats: ['es'] },
    rolldownOptions: { external: (id) => isBuiltin(id) },
  },
};

const site: ViteUserConfig = {
  base: './',
  define: { 'import.meta.env.OFFLINE': false },
  plugins: [essays(), react(), computed(), preactInEmbeds(), woff2Only()],
  build: {
    outDir: 'dist/site',
    target: BROWSERS,
    cssTarget: BROWSERS,
    assetsInlineLimit: 0,
    license: { fileName: 'licences.md' },
    modulePreload: { polyfill: false },
    reportCompressedSize: false,
    // The build spends its time running the orbit on purpose.
    rolldownOptions: { checks: { bundlerTimings: false } },
  },
  builder: { buildApp: buildSite },
  environments: {
    client: {
      build: {
        manifest: true,
        rolldownOptions: {
          output: {
            // The first script lists every chunk, and a name for each would weigh on every page.
            chunkFileNames: ({ name }) => `assets/${name === 'figure' ? 'figure-' : ''}[hash].js`,
          },
        },
      },
    },
    embed: {
      consumer: 'client',
      build: {
        emptyOutDir: false,
        copyPublicDir: false,
        // Preloading would add <link>s to the host's page.
        modulePreload: false,
        license: { fileName: 'assets/embed/licences.md' },
        rolldownOptions: {
          input: {
            embed: 'src/embed/element.tsx',
            'figure/figure-page': 'src/embed/figure-page.tsx',
          },
          output: { entryFileNames: '[name].js', chunkFileNames: 'assets/embed/[name]-[hash].js' },
        },
      },
    },
    offline: {
      consumer: 'client',
      define: { 'import.meta.env.OFFLINE': true },
      build: {
        write: false,
        assetsInlineLimit: () => true,
        cssCodeSplit: false,
        modulePreload: false,
        chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
        rolldownOptions: { input: 'src/site/offline.tsx', output: { codeSplitting: false } },
      },
    },
    ssr: {
      build: {
        outDir: 'node_modules/.cache/prerender',
        copyPublicDir: false,
        rolldownOptions: {
          input: 'src/site/prerender.tsx',
          output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' },
        },
      },
    },
  },
  test: {
    include: ['src/**/*.test.ts'],
    testTimeout: 60_000,
    pool: 'threads',
    isolate: false,
    maxWorkers: 2,
  },
};

export default defineConfig(({ mode, isPreview }) =>
  mode === 'library' ? library : { ...site, appType: isPreview ? 'mpa' : 'spa' },
);

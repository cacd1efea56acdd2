import mdx from '@mdx-js/rollup';
import react from '@vitejs/plugin-react';
import remarkMath from 'remark-math';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import { buildSite } from './src/site/build/build-site.ts';
import { computed } from './src/site/build/computed.ts';
import { preactInEmbeds, woff2Only } from './src/site/build/lighten.ts';
import { typesetMaths } from './src/site/build/maths.ts';

// The first to have light-dark(), which the styles lean on.
const BROWSERS = ['chrome123', 'firefox120', 'safari17.5'];

const library: ViteUserConfig = {
  // `npm pack` runs this build, and scripts read its output.
  logLevel: 'warn',
  publicDir: false,
  build: {
    outDir: 'dist/lib',
    target: 'es2023',
    minify: false,
    license: { fileName: 'licences.md' },
    lib: { entry: 'src/index.ts', formats: ['es'], fileName: 'index' },
  },
};

const site: ViteUserConfig = {
  base: './',
  plugins: [
    { enforce: 'pre', ...mdx({ remarkPlugins: [remarkMath, typesetMaths] }) },
    react(),
    computed(),
    preactInEmbeds(),
    woff2Only(),
  ],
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
    client: { build: { manifest: true } },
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
  test: { include: ['src/**/*.test.ts'], testTimeout: 60_000 },
};

export default defineConfig(({ mode, isPreview }) =>
  mode === 'library' ? library : { ...site, appType: isPreview ? 'mpa' : 'spa' },
);

import type { Plugin } from 'vite';

const PREACT: Record<string, string> = {
  react: 'preact/compat',
  'react/jsx-runtime': 'preact/compat/jsx-runtime',
  'react-dom': 'preact/compat',
  'react-dom/client': 'preact/compat/client',
};

/** Vite's own aliases hold for every environment, and the site keeps React. */
export const preactInEmbeds = (): Plugin => ({
  name: 'preact-in-embeds',
  enforce: 'pre',
  applyToEnvironment: ({ name }) => name === 'embed',
  resolveId(source, importer) {
    return Object.hasOwn(PREACT, source) ? this.resolve(PREACT[source], importer) : null;
  },
});

/** KaTeX lists each font in three formats. Every browser that runs the site reads the first. */
export const woff2Only = (): Plugin => ({
  name: 'woff2-only',
  enforce: 'pre',
  transform: {
    filter: { id: /katex\.css$/ },
    handler: (css) => css.replace(/, url\([^)]+\) format\("(woff|truetype)"\)/g, ''),
  },
});

import { build } from 'vite';

/**
 * Loads a module as one bundle. Vite's module runner reads every import through a getter, which
 * makes numerical code about three times slower than it is in the product.
 * @param {string} path
 * @returns {Promise<{ module: Record<string, unknown>, files: string[] }>}
 */
export async function bundled(path) {
  const [{ output }] = /** @type {import('vite').Rolldown.RolldownOutput[]} */ (
    await build({
      configFile: false,
      logLevel: 'error',
      build: {
        write: false,
        minify: false,
        target: 'esnext',
        lib: { entry: path, formats: ['es'] },
        rolldownOptions: { output: { codeSplitting: false } },
      },
    })
  );
  const [{ code, moduleIds }] = output;
  const url = `data:text/javascript;base64,${Buffer.from(code).toString('base64')}`;
  return { module: await import(/* @vite-ignore */ url), files: moduleIds };
}

// docs/performance.md holds the current figures, and says how each is measured.
const PARTS = {
  drags: async (ids) => (await import('./drags.js')).benchDrags(ids),
  orbit: async () => (await import('./orbit.js')).benchOrbit(),
};

const [part, ...ids] = process.argv.slice(2);
for (const name of part ? [part] : Object.keys(PARTS)) await PARTS[name](ids);

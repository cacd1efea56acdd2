// Runs before anything is installed, so it is plain JavaScript on Node's own modules.
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

/** @type {(path: string) => [string, { version?: string, optional?: boolean }][]} */
const packagesIn = (path) =>
  existsSync(path) ? Object.entries(JSON.parse(readFileSync(path, 'utf8')).packages) : [];

const installed = new Map(packagesIn('node_modules/.package-lock.json'));
const upToDate = packagesIn('package-lock.json').every(
  ([path, { version, optional }]) =>
    path === '' || optional || (installed.get(path)?.version === version && existsSync(path)),
);

// `npm pack --dry-run` would otherwise pass its flag down to this install.
if (!upToDate)
  execSync('npm ci --include=dev --dry-run=false', {
    stdio: ['inherit', process.stderr, 'inherit'],
  });

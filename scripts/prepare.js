// npm runs this on every install in the checkout too, where a build would only cost minutes. It is
// the one script that a git install runs, so the package is built here and not in `prepack`.
import { execSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { sep } from 'node:path';

const { INIT_CWD = '.', npm_command } = process.env;
const packing = npm_command === 'pack' || npm_command === 'publish';
const calledFromElsewhere = !`${realpathSync(INIT_CWD)}${sep}`.startsWith(
  `${realpathSync('.')}${sep}`,
);

if (packing || calledFromElsewhere) {
  // Scripts read the tarball's name from standard output.
  execSync('npm run build', { stdio: ['inherit', process.stderr, 'inherit'] });
}

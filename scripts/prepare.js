// npm runs this on every install in the checkout too, where a build would only cost minutes. It is
// the one script that a git install runs, so the package is built here and not in `prepack`.
import { execSync } from 'node:child_process';
import { realpathSync } from 'node:fs';
import { sep } from 'node:path';

const { INIT_CWD = '.', npm_command, npm_config_ignore_scripts } = process.env;
const packing = npm_command === 'pack' || npm_command === 'publish';
const calledFromElsewhere = !`${realpathSync(INIT_CWD)}${sep}`.startsWith(
  `${realpathSync('.')}${sep}`,
);

// npm 10 runs `prepare` for `npm pack --ignore-scripts` all the same.
if ((packing || calledFromElsewhere) && npm_config_ignore_scripts !== 'true') {
  // Scripts read the tarball's name from standard output.
  execSync('npm run build', { stdio: ['inherit', process.stderr, 'inherit'] });
}

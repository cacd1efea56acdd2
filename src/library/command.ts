#!/usr/bin/env node
// The `maxitive` command. It is built into dist/lib/, beside dist/site/.
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join, posix } from 'node:path';
import { parseArgs } from 'node:util';
import sirv from 'sirv';
import { version } from '../../package.json';

const HOST = '127.0.0.1';
// A browser keeps saved work by address, so the port must not wander when it is busy.
const PORT = '4180';
const SITE = join(import.meta.dirname, '../site');

const HELP = `Usage: maxitive [--port <number>]

Serves Maxitive, an explorable explanation of possibility theory, to this computer only.

  -p, --port <number>  The port: ${PORT} by default, or 0 for any that is free
  -v, --version        Print the version
  -h, --help           Print this help`;

function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

function readOptions() {
  try {
    return parseArgs({
      options: {
        port: { type: 'string', short: 'p', default: PORT },
        version: { type: 'boolean', short: 'v' },
        help: { type: 'boolean', short: 'h' },
      },
    }).values;
  } catch (error) {
    return fail(`${(error as Error).message}\n\n${HELP}`);
  }
}

function serve(port: string): void {
  if (!/^\d+$/.test(port) || Number(port) > 65_535) {
    fail(`--port must be a whole number from 0 to 65535, but is "${port}".`);
  }
  if (!existsSync(SITE)) fail('The site is not built. Run "npm run build" in the checkout first.');

  const files = sirv(SITE, { etag: true, maxAge: 0 });
  const server = createServer((request, response) => {
    const [, path, query] = /^([^?]*)(.*)$/.exec(request.url ?? '') ?? [];
    // A page's links are relative, and hold only below its closing slash.
    if (!path.endsWith('/') && !posix.extname(path)) {
      response.writeHead(302, { Location: `./${posix.basename(path)}/${query}` }).end();
    } else files(request, response);
  });
  server.on('error', ({ code, message }: NodeJS.ErrnoException) => {
    const trouble = code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${message})`;
    fail(`Port ${port} ${trouble}. Choose another with --port, or any free one with --port 0.`);
  });
  server.listen(Number(port), HOST, () => {
    const address = server.address() as AddressInfo;
    console.log(`Maxitive is at http://${HOST}:${address.port}/ (Ctrl+C stops it)`);
  });
}

const options = readOptions();
if (options.help) console.log(HELP);
else if (options.version) console.log(version);
else serve(options.port);

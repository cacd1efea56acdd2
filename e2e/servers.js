import { once } from 'node:events';
import { createServer } from 'node:http';
import sirv from 'sirv';

const SUB_PATH = '/some/sub-path';

async function listen(handler) {
  const server = createServer(handler).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

/** The built site, as a static host would serve it under a sub-path. */
export async function serveSite() {
  const files = sirv('dist/site', { dev: true });
  const { origin, close } = await listen((request, response) => {
    if (!request.url.startsWith(SUB_PATH)) return response.writeHead(404).end();
    request.url = request.url.slice(SUB_PATH.length);
    response.setHeader('Access-Control-Allow-Origin', '*');
    files(request, response);
  });
  return { url: `${origin}${SUB_PATH}/`, close };
}

/** Someone else's site, on another origin. `post` publishes a page and gives its address. */
export async function serveBlog() {
  const posts = [];
  const { origin, close } = await listen((request, response) => {
    const post = posts[request.url.slice(1)];
    if (!post) return response.writeHead(204).end();
    response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8', ...post.headers });
    response.end(`<!doctype html><html lang="en"><title>A post</title>
      <meta name="viewport" content="width=device-width"><main><h1>A post</h1>${post.body}</main>`);
  });
  return { post: (body, headers) => `${origin}/${posts.push({ body, headers }) - 1}`, close };
}

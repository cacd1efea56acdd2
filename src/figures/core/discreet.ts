// The lab's values are the reader's own data and formulas. A browser sends a page's query to its
// server but never the fragment, so the lab's query goes there: lab/#lab?lab.w=2.

/** The address, with any values of the lab moved into its fragment. */
export function discreet(place: URL | string): string {
  const url = new URL(place);
  const alone = url.pathname.includes('/figure/lab/');
  const hidden = new URLSearchParams();
  for (const [key, value] of [...url.searchParams]) {
    if (alone ? key === 'controls' || key === 'theme' : !key.startsWith('lab.')) continue;
    hidden.append(key, value);
    url.searchParams.delete(key);
  }
  if (hidden.size > 0) url.hash += `?${hidden}`;
  return url.href;
}

/** The inverse of `discreet`. */
export function revealed(url: URL): URL {
  const [, anchor, query] = url.hash.match(/^#([\w-]*)\?(.*)/) ?? [];
  if (query)
    Object.assign(url, { hash: anchor, search: url.search ? `${url.search}&${query}` : query });
  return url;
}

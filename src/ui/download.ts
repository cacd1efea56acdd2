/** Offers content to the reader as a file. */
export function download(name: string, content: BlobPart, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The browser may ask where to save before it reads the address.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

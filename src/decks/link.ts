// In a link, a deck is its file, gzipped and in base64url.
import { Unreadable } from '../input/numbers.ts';
import { checkSize, type Deck, readDeck, writeDeck } from './deck.ts';

export const LONGEST_LINK = 60_000;

function checkLength(packed: string): string {
  if (packed.length <= LONGEST_LINK) return packed;
  throw new Unreadable(`it is over ${LONGEST_LINK} characters, so the deck must travel as a file`);
}

export async function pack(deck: Deck): Promise<string> {
  const stream = new Blob([writeDeck(deck)]).stream().pipeThrough(new CompressionStream('gzip'));
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return checkLength(base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', ''));
}

/** Stops at the limit, since a short link can unpack to a thousand times its length. */
async function inflate(packed: string): Promise<string> {
  const binary = atob(packed.replaceAll('-', '+').replaceAll('_', '/'));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length;
      checkSize(size);
      controller.enqueue(chunk);
    },
  });
  const stream = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]).stream();
  // A browser's Response hides the reason that its stream failed for.
  return new Response(stream.pipeThrough(new DecompressionStream('gzip')).pipeThrough(limit))
    .text()
    .finally(() => checkSize(size));
}

export async function unpack(packed: string): Promise<Deck> {
  const json = await inflate(checkLength(packed)).catch((error) => {
    throw error instanceof Unreadable ? error : new Unreadable('it is cut short or damaged');
  });
  return readDeck(json);
}

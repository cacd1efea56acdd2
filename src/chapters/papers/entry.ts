/** A way from an item of a paper into a chapter. */
export interface Way {
  words: string;
  chapter: string;
  /** A figure's id, or a passage's. */
  anchor: string;
  /** The figure's state, as a query. A passage has none. */
  settings?: string;
}

export interface Entry {
  /** As the paper numbers it: "§4.1", "App. B", "Eq. 38", "Theorem 4.5". */
  label: string;
  /** Only a section has one. */
  title?: string;
  /** In our words, with maths between dollar signs. */
  says: string;
  ways: Way[];
}

export interface Paper {
  id: 'b' | 'g';
  name: string;
  title: string;
  /** In the paper's own order. */
  entries: Entry[];
}

/** `place` is `chapter#anchor`. */
export function passage(words: string, place: string): Way {
  const [chapter, anchor] = place.split('#');
  return { words, chapter, anchor };
}

export const figure = (words: string, place: string, settings: string): Way => ({
  ...passage(words, place),
  settings,
});

export const item = (label: string, says: string, ...ways: Way[]): Entry => ({ label, says, ways });

export const section = (label: string, title: string, says: string, ...ways: Way[]): Entry => ({
  ...item(label, says, ...ways),
  title,
});

/** "Eq. 38" is of the kind "eq", and its number is "38". */
export function partsOf(label: string): { kind: string; number: string } {
  const [kind, number] = label.toLowerCase().replace('§', 'section ').split(/\.? /);
  return { kind, number };
}

/** Public, since other pages link to it: "g-eq-38", "b-section-4-1". */
export function idOf(paper: Paper['id'], label: string): string {
  const { kind, number } = partsOf(label);
  return `${paper}-${kind}-${number.replace('.', '-')}`;
}

export function hrefOf({ chapter, anchor, settings }: Way): string {
  const query = settings ? `?${settings.replace(/^|&/g, `$&${anchor}.`)}` : '';
  return `../${chapter}/${query}#${anchor}`;
}

// From three formulas to a statement of the problem: what each name in them stands for.
import { CONSTANTS, canonical } from '../formula/names.ts';
import { BadFormula, type Name, namesIn, substitute, type Tree } from '../formula/tree.ts';
import { quote, Unreadable } from '../numbers.ts';
import { formulaOf, isListed, type Part } from './catalogue.ts';

export interface Wording extends Record<Part, string> {
  /** Empty to take them from the model. */
  unknowns: readonly string[];
}

export interface Statement {
  /** As typed. */
  trees: Record<Part, Tree>;
  /** With constants as numbers, and other columns under `columnKey`. */
  bound: Record<Part, Tree>;
  unknowns: string[];
  /** Names that are nothing else. */
  sliders: string[];
  /** The columns that a formula names, other than as x and y. */
  extras: string[];
  /** Whether any formula reads x. */
  readsX: boolean;
}

/** A fault that belongs to one of the three formulas. */
export class BadPart extends Unreadable {
  part: Part;
  constructor(part: Part, message: string, options?: ErrorOptions) {
    super(message, options);
    this.part = part;
  }
}

const MOST_SLIDERS = 20;
const RESERVED = ['x', 'y', 'f'];
const isTheta = (name: string): boolean => name.startsWith('θ');

/** No typed name has a space, so this cannot meet one. */
export const columnKey = (name: string): string => ` ${name}`;

export function state(
  wording: Wording,
  columns: readonly string[],
  parse: (text: string) => Tree,
): Statement {
  const chosen = wording.unknowns.map(canonical);
  const byName = new Map(columns.map((column) => [canonical(column), column]));

  function read(part: Part, unknowns?: string[]): Tree {
    try {
      return parse(formulaOf(part, wording[part], unknowns));
    } catch (cause) {
      if (!(cause instanceof BadFormula)) throw cause;
      const where = `The ${part} has a fault at character ${cause.from + 1}.`;
      throw new BadPart(part, `${where} ${cause.message}`, { cause });
    }
  }

  /** A ready-made formula means the same whatever the columns are called. */
  function columnOf(part: Part, { name, quoted }: Name): string | undefined {
    if (quoted && !columns.includes(name))
      throw new BadPart(part, `The table has no column ${quote(name)}.`);
    if (quoted) return name;
    const taken = RESERVED.includes(name) || chosen.includes(name);
    return taken || part === 'prior' || isListed(part, wording[part])
      ? undefined
      : byName.get(name);
  }

  const freeIn = (part: Part, tree: Tree): string[] => [
    ...new Set(
      namesIn(tree)
        .filter((leaf) => columnOf(part, leaf) === undefined)
        .map(({ name }) => name)
        .filter(
          (name) => !RESERVED.includes(name) && (chosen.includes(name) || !CONSTANTS.has(name)),
        ),
    ),
  ];
  const mentions = (tree: Tree, wanted: string): boolean =>
    namesIn(tree).some(({ name, quoted }) => !quoted && name === wanted);

  const [model, loss] = [read('model'), read('loss')];
  for (const name of ['y', 'f']) {
    if (mentions(model, name))
      throw new BadPart('model', `The model is the f that predicts y, so it cannot use ${name}.`);
  }
  const [inModel, inLoss] = [freeIn('model', model), freeIn('loss', loss)];
  const free = [...new Set([...inModel, ...inLoss])];
  const thetas = free.filter(isTheta);
  const guessed =
    thetas.length > 0 && (inModel.length !== 2 || inModel.some(isTheta)) ? thetas : inModel;
  const unknowns = [...new Set(chosen.length > 0 ? chosen : guessed.slice(0, 2))];
  if (unknowns.length === 0)
    throw new BadPart(
      'model',
      'The model has no unknown. Put θ in it, or a name that no column has.',
    );
  if (unknowns.length > 2) throw new Unreadable('There can be one unknown or two, but no more.');
  const active = mentions(loss, 'f') ? free : inLoss;
  const idle = unknowns.find((name) => !active.includes(name));
  if (idle !== undefined && !free.includes(idle))
    throw new Unreadable(`The unknown ${quote(idle)} is in neither the model nor the loss.`);
  if (idle !== undefined)
    throw new BadPart('loss', `The loss does not depend on ${idle}. Use f for the model’s value.`);

  const prior = read('prior', unknowns);
  if (namesIn(prior).some(({ name, quoted }) => quoted || RESERVED.includes(name)))
    throw new BadPart(
      'prior',
      'A prior comes before the data, so it cannot use x, y, f or a column.',
    );
  const inPrior = freeIn('prior', prior);
  if (inPrior.length > 0 && !unknowns.some((name) => inPrior.includes(name)))
    throw new BadPart('prior', `The prior does not depend on ${unknowns.join(' or ')}.`);
  const sliders = [...new Set([...free, ...inPrior])].filter((name) => !unknowns.includes(name));
  if (sliders.length > MOST_SLIDERS)
    throw new Unreadable(
      `These formulas need ${sliders.length} sliders, and the limit is ${MOST_SLIDERS}.`,
    );

  const extras = new Set<string>();
  const bind = (part: Part, tree: Tree): Tree =>
    substitute(tree, (leaf) => {
      const column = columnOf(part, leaf);
      if (column !== undefined) extras.add(column);
      if (column !== undefined) return { name: columnKey(column) };
      const value = unknowns.includes(leaf.name) ? undefined : CONSTANTS.get(leaf.name);
      return value === undefined ? leaf : { value };
    });
  return {
    trees: { model, loss, prior },
    bound: { model: bind('model', model), loss: bind('loss', loss), prior: bind('prior', prior) },
    unknowns,
    sliders,
    extras: [...extras],
    readsX: mentions(model, 'x') || mentions(loss, 'x'),
  };
}

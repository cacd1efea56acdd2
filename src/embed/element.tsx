import { createRoot } from 'react-dom/client';
import type { Values } from '../figures/core/declaration.ts';
import { discreet } from '../figures/core/discreet.ts';
import { Frame } from '../figures/core/Frame.tsx';
import frameStyles from '../figures/core/frame.css?inline';
import { createInstance, type Instance } from '../figures/core/instance.ts';
import { defaultsOf, type Entries, toQuery } from '../figures/core/values.ts';
import { loadFigure } from '../figures/registry.ts';
import { sheetOf } from '../figures/share/sheet.ts';
import { lightTerms } from '../ui/terms.ts';
import elementStyles from './element.css?inline';

/** embed.js lies at the top of the site. */
const SITE = new URL(/* @vite-ignore */ './', import.meta.url).href;

/** Custom properties pass through `all: initial`, and a page may use the same names as we do. */
function sealedSheet(css: string): CSSStyleSheet {
  const names = new Set(css.match(/(?<=var\()--[\w-]+/g));
  return sheetOf(`@layer{:host{${[...names].map((name) => `${name}:initial`).join(';')}}}${css}`);
}

const SHARED_SHEET = sealedSheet(frameStyles + elementStyles);

/** <maxitive-figure name="posterior" w="2">. See docs/embedding.md. */
class MaxitiveFigure extends HTMLElement {
  static observedAttributes = ['name'];

  #shadow = this.attachShadow({ mode: 'open' });
  #box = this.#shadow.appendChild(document.createElement('div'));
  #root = createRoot(this.#box);
  // The attributes that matter are known only once the figure has loaded.
  #observer = new MutationObserver((records) => this.#readAttributes(records));
  #loading?: { name: string; instance: Promise<Instance> };
  #instance?: Instance;
  /** What was assigned to `state` before there was a figure to take it. */
  #waiting: Record<string, unknown> = {};

  constructor() {
    super();
    this.#box.className = 'embedded';
    this.#shadow.adoptedStyleSheets = [SHARED_SHEET];
    lightTerms(this.#shadow);
    this.#observer.observe(this, { attributes: true });
    // A page may assign `state` before this script has run, which would hide the accessor.
    if (Object.hasOwn(this, 'state')) {
      this.#waiting = { ...this.state };
      Reflect.deleteProperty(this, 'state');
    }
  }

  get state(): Record<string, unknown> {
    return structuredClone(this.#current()?.store.getState().values ?? this.#waiting);
  }

  set state(change: Record<string, unknown>) {
    const instance = this.#current();
    if (instance) instance.load(Object.entries(change));
    else Object.assign(this.#waiting, change);
  }

  get result(): unknown {
    return structuredClone(this.#current()?.store.getState().result);
  }

  get ready(): Promise<unknown> {
    return this.#load().then(async (instance) => {
      this.#current();
      return structuredClone(await instance.settled());
    });
  }

  connectedCallback(): void {
    // The failure is on show, and `ready` rejects with it.
    this.#load().catch(() => {});
    this.#instance?.resume();
  }

  disconnectedCallback(): void {
    this.#instance?.close();
  }

  attributeChangedCallback(): void {
    if (this.#loading) this.connectedCallback();
  }

  /** The instance, once it has seen every change of attribute so far. */
  #current(): Instance | undefined {
    this.#readAttributes(this.#observer.takeRecords());
    return this.#instance;
  }

  #readAttributes(records: MutationRecord[]): void {
    if (!this.#instance) return;
    const entries = Object.entries(defaultsOf(this.#instance.figure))
      .filter(([name]) => records.some(({ attributeName }) => attributeName === name))
      .map(([name, fallback]) => [name, this.getAttribute(name) ?? fallback] as const);
    if (entries.length > 0) this.#instance.load(entries);
    if (records.some(({ attributeName }) => attributeName?.endsWith('controls')))
      this.#draw(this.#instance);
  }

  #load(): Promise<Instance> {
    const name = this.getAttribute('name') ?? '';
    if (this.#loading?.name !== name) {
      this.#instance?.close();
      this.#instance = undefined;
      this.#loading = { name, instance: this.#open(name) };
    }
    return this.#loading.instance;
  }

  async #open(name: string): Promise<Instance> {
    const outdated = (): boolean => this.#loading?.name !== name;
    try {
      const figure = await loadFigure(name);
      if (outdated()) return this.#load();
      this.#shadow.adoptedStyleSheets = [SHARED_SHEET, sealedSheet(figure.styles)];
      this.#instance ??= this.#show(createInstance(figure));
      return this.#instance;
    } catch (error) {
      if (outdated()) return this.#load();
      this.#root.render(
        <p className="notice" role="alert">
          This Maxitive figure could not be loaded. {(error as Error).message}
        </p>,
      );
      throw error;
    }
  }

  #show(instance: Instance): Instance {
    this.#observer.takeRecords();
    instance.load([...this.#attributesOf(instance), ...Object.entries(this.#waiting)]);
    this.#waiting = {};

    instance.store.subscribe(({ values }, before) => {
      if (values === before.values) return;
      this.dispatchEvent(
        new CustomEvent('change', { bubbles: true, detail: structuredClone(values) }),
      );
    });
    this.#draw(instance);
    return instance;
  }

  #attributesOf({ figure }: Instance): Entries {
    return [...this.attributes]
      .filter(({ name }) => Object.hasOwn(figure.parameters, name))
      .map(({ name, value }) => [name, value] as const);
  }

  #draw(instance: Instance): void {
    const { id } = instance.figure;
    const linkTo = (values: Values): string => discreet(`${SITE}figure/${id}/?${toQuery(values)}`);
    this.#root.render(
      <Frame
        key={id}
        instance={instance}
        linkTo={linkTo}
        home={SITE}
        opening={() => this.#attributesOf(instance)}
        controls={this.dataset.controls ?? this.getAttribute('controls')}
      />,
    );
  }
}

if (!customElements.get('maxitive-figure'))
  customElements.define('maxitive-figure', MaxitiveFigure);

import type { Values } from '../core/declaration.ts';
import { discreet } from '../core/discreet.ts';
import { toQuery } from '../core/values.ts';

/** A figure as someone wants it on their own page. */
export interface Embedding {
  /** The published site, ending in a slash. */
  site: string;
  id: string;
  title: string;
  /** The figure's sentence, for those who cannot see it. */
  sentence: string;
  values: Values;
  /** `controls` and `theme`, where they were chosen. */
  options: Record<string, string>;
  /** In pixels. */
  height: number;
}

export interface Snippet {
  caption: string;
  text: string;
}

interface Form {
  name: string;
  advice: string;
  /** Whether the state travels in an address, which servers limit in length. */
  inAddress?: boolean;
  snippets(embedding: Embedding): Snippet[];
}

/** Beyond HTML's own, this hides what Markdown, Hugo, Quarto and Liquid would act on. */
const escaped = (text: string): string =>
  text.replace(/[&<>"\\{}`\n\r]/g, (sign) => (sign === '&' ? '&amp;' : `&#${sign.charCodeAt(0)};`));

const attributes = (pairs: Iterable<[string, string]>): string =>
  Array.from(pairs, ([name, value]) => `${name}="${escaped(value)}"`).join(' ');

const tag = (name: string, pairs: Record<string, string>): string =>
  `<${name} ${attributes(Object.entries(pairs))}>`;

const settings = ({ values, options }: Embedding): URLSearchParams =>
  new URLSearchParams([...toQuery(values), ...Object.entries(options)]);

export const addressOf = (embedding: Embedding): string =>
  discreet(`${embedding.site}figure/${embedding.id}/?${settings(embedding)}`);

const named = (embedding: Embedding): string =>
  attributes([['name', embedding.id], ...settings(embedding)]);

const script = (site: string): string =>
  `${tag('script', { type: 'module', src: `${site}embed.js` })}</script>`;

const element = (embedding: Embedding): string =>
  `${script(embedding.site)}\n<maxitive-figure ${named(embedding)}></maxitive-figure>`;

/** It has no inline style or script, which a strict content security policy would refuse. */
const iframe = (embedding: Embedding): string =>
  `${tag('iframe', {
    src: addressOf(embedding),
    title: embedding.title,
    width: '100%',
    height: String(embedding.height),
    frameborder: '0',
    loading: 'lazy',
    allow: 'clipboard-write',
  })}</iframe>\n${tag('script', { async: '', src: `${embedding.site}resize.js` })}</script>`;

/** Hugo's minifier empties `controls`, taking it for a video's. The element also reads `data-controls`. */
const hugoTemplate = (site: string): string => `${script(site)}
<maxitive-figure
  {{- range $name, $value := .Params }}
  {{- if eq $name "controls" }}{{ $name = "data-controls" }}{{ end }}
  {{ printf \`%s="%s"\` $name ($value | htmlUnescape | htmlEscape) | safeHTMLAttr }}
  {{- end }}></maxitive-figure>`;

const jupyter = (embedding: Embedding): string => `from IPython.display import IFrame

IFrame(${JSON.stringify(addressOf(embedding))}, width="100%", height=${embedding.height})`;

function linkedImage(embedding: Embedding): string {
  const { id, title, sentence } = embedding;
  const image = tag('img', { src: `${id}.png`, alt: `${title}. ${sentence}`, width: '100%' });
  return `${tag('a', { href: addressOf(embedding) })}${image}</a>`;
}

const one =
  (caption: string, write: (embedding: Embedding) => string) =>
  (embedding: Embedding): Snippet[] => [{ caption, text: write(embedding) }];

export const FORMS: Form[] = [
  {
    name: 'Link',
    advice: 'It opens the figure alone, as it stands now.',
    inAddress: true,
    snippets: one('Address', addressOf),
  },
  {
    name: 'Element',
    advice: 'The best choice where you may write HTML. It fits any column, and scripts can set it.',
    snippets: one('HTML', element),
  },
  {
    name: 'Iframe',
    advice: 'The script only keeps the frame as tall as the figure, and may be left out.',
    inAddress: true,
    snippets: one('HTML', iframe),
  },
  {
    name: 'Hugo',
    advice: 'Hugo drops HTML from Markdown, so a shortcode writes the element for you.',
    snippets: (embedding) => [
      { caption: 'In your post', text: `{{< maxitive ${named(embedding)} >}}` },
      { caption: 'Once, as layouts/shortcodes/maxitive.html', text: hugoTemplate(embedding.site) },
    ],
  },
  {
    name: 'Quarto',
    advice: 'For documents and slides that render to HTML.',
    snippets: one(
      'In your document',
      (embedding) => `\`\`\`{=html}\n${element(embedding)}\n\`\`\``,
    ),
  },
  {
    name: 'Jupyter',
    advice: 'A notebook does not resize its frames. Change the height if yours is narrow.',
    inAddress: true,
    snippets: one('A Python cell', jupyter),
  },
  {
    name: 'Image',
    advice:
      'For hosts that drop scripts and frames. Save the PNG, upload it, and link it to the live figure.',
    inAddress: true,
    snippets: one('HTML, with your image’s address to go in src', linkedImage),
  },
];

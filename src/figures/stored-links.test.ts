import { expect, test } from 'vitest';
import { defaultsOf, readEntries, toQuery } from './core/values.ts';
import { loadFigure } from './registry.ts';

// Links as readers have saved them. Add to this list, and never edit what is in it.
const LINKS = [
  [
    'posterior',
    'source=newcomb&prior=two-peaked&loss=huber&scale=4&heads=7&tails=3&w=0&alpha=0.2&mean=30&sd=4&second=20&height=0.5&corners=16+22+34+40&data=0.5+1.2+2.2&domain=14+42&log=true&additive=false',
  ],
  [
    'imbalance',
    `rule=drawn&factor=2&shift=0.75&mean=-2&sd=1.3&y=2&w=0.3&drawn=1${'+0.5+1e-9'.repeat(16)}`,
  ],
  ['collapse', 'step=1&f=wave&width=kernel&observations=0.14+0.5+0.14%3B0.22+0.42+0.1&truth=0.3'],
  ['orbit', 'burn=10&bias=-20&hour=24.75&seed=7'],
  [
    'axioms',
    'rule=gibbs&reading=printed&w=1&axiom=monotone&prior=1+1+1&loss=0+2+2&second=1.2+0.3+0.2&event=a&k=1',
  ],
  [
    'calibration',
    'cover=observation&dimensions=1&truth=0.7&target=0.9&alpha=0.2&w=1&tosses=10&held=39&bend=0.3&tau=0.15&seed=1&runs=800',
  ],
  ['choquet', 'level=1&integral=upper&slice=payoff&sugeno=true&space=points&pi=1+0.5&f=0+0.5'],
  ['connectives', 'and=minimum&or=sum&mirror=false&rain=0.35&wet=0.8&dry=0.2'],
  ['credal', 'w=1&heights=1+0.7+0.4&payoff=8+-8+0&odds=55+25+20'],
  ['events', 'alpha=0.5&stack=false&event=0.5+4.5&outside=false&heights=1+1+1+1+1+1+1'],
  ['expansion', 'size=1&mass=0.5&width=0.075'],
  [
    'filter-step',
    'stage=enclose&rho=0.15&r=1&bend=0.25&noise=0.45&minor=0.5&major=2.3&tilt=20&x=0.35&y=1&regenerate=survivors',
  ],
  [
    'flow',
    't=5&start=credibility&space=points&lambda=1&centre=0.64&ramp=0.26&floor=0&prior=1+0.6+0.3&kappa=0.1+1+0.8',
  ],
  ['gaussian-limit', 'predict=minimum&update=gate&r=1&sensor=1&y=5&sd=10&noise=0&reach=25'],
  [
    'holder',
    'exponent=0&confidence=0.5&of=numbers&by=confidence&epsilon=0.01&numbers=0.2+0.8&pi=0.05+0.15+1+1+0.35+0.15+0.05',
  ],
  ['ignorance', 'price=0.4&heads=100&tails=100'],
  [
    'lab',
    'table=cars&x=&y=&model=a+x+%2B+b+x%5E2&loss=%7Cy+%E2%88%92+f%7C+%2F+%CF%83&prior=vacuous&sliders=&w=1&alpha=0.15&calibrate=false&target=0.9&holdout=0.4&seed=1&unknowns=&ranges=&possibility=false&additive=true',
  ],
  ['odds', 'lemma=triangle&rule=sinh&w=1&prior=1+0.25+0.15&first=0.8&second=1.4'],
  [
    'orbit',
    'burn=0&bias=0&signals=false&hour=48&spacing=30&noise=1&seed=1&onset=24&altitude=700&inclination=20&direction=cross-track&station=arecibo&alpha=1&level=3&regenerate=survivors&radius=1&resolve=true&audit=false&repeat=false',
  ],
  ['order', 'view=split&w=1&share=0.3&peak=3&spread=2.2&top=2.2+3.9&ramp=1.5'],
  [
    'prediction',
    'model=outcomes&event=13&rival=0.5&heads=7&tails=3&alpha=0.05&w=1&decide=false&cost=5&speed=21&distance=66&noise=16',
  ],
  [
    'regression',
    'source=cars&w=0.002&alpha=0.05&noise=0.3&slope=0.4&bend=0.6&seed=1&mean=2&tau=1&points=0.5+0.7%3B1+1.2%3B1.5+2.3%3B2+3.1%3B2.5+4.5',
  ],
  ['score', 'bend=0&k=2&a=0.4&b=0.65'],
  ['sequence', 'rule=product&forget=a&seen=2&prior=1+0.5+0.2&a=0.2+1+1&b=1+1+0.3&order=1+2'],
  ['strength', 'beta=1.5&w=2&climb=0&alpha=0.15&mean=0.8&best=0.8'],
  ['support-points', 'bend=0.45&grid=curtis-four&turn=0&length=2.4&thickness=0.75&n=7'],
  ['switching', 'window=5&kappa=1&proxy=printed&critical=0.5&delta=0.1&route=0+0+0+0+0+0&seed=1'],
  ['transform', 'law=spike&scale=1&event=-1+1&outside=true'],
  ['two-views', 'loss=squared&w=0.1&unit=1&mean=-1.5&sd=1.2&y=1&theta=-1'],
  [
    'width',
    'measure=kernel&critical=0.1&floor=0&delta=0.1&event=0.5&top=0.4+0.6&earlier=0.1+0.9+0.01',
  ],
  ['zellner', 'spread=1&shift=0'],
];

test.each(LINKS)('a stored link to %s opens whole', async (id, query) => {
  const figure = await loadFigure(id);
  const stored = new URLSearchParams(query);
  const { values, problems } = readEntries(figure, defaultsOf(figure), stored);
  expect(problems).toEqual([]);
  expect(Object.fromEntries(toQuery(values))).toMatchObject(Object.fromEntries(stored));
});

// The ready-made choices. Each is only a formula, which the reader can see and edit.
// Links and lab files name them, so a key's formula must never change.

export interface Entry {
  label: string;
  formula: string;
}

export const MODELS = {
  location: { label: 'Location', formula: 'θ', loss: 'normal' },
  slope: { label: 'Line through the origin', formula: 'θ x', loss: 'normal' },
  line: { label: 'Line', formula: 'a + b x', loss: 'normal' },
  logistic: { label: 'Logistic', formula: 'logistic(a + b x)', loss: 'bernoulli' },
  rate: { label: 'Poisson rate', formula: 'λ', loss: 'poisson' },
  growth: { label: 'Poisson rate, log-linear', formula: 'exp(a + b x)', loss: 'poisson' },
};

export const LOSSES = {
  normal: { label: 'Normal', formula: '(y − f)^2 / (2 σ^2)' },
  squared: { label: 'Squared', formula: '(y − f)^2' },
  absolute: { label: 'Absolute', formula: '|y − f|' },
  huber: { label: 'Huber', formula: 'if(|y − f| ≤ δ, (y − f)^2 / 2, δ * (|y − f| − δ / 2))' },
  cauchy: { label: 'Cauchy', formula: 'log(1 + ((y − f) / σ)^2)' },
  'zero-one': { label: '0–1, with a tolerance', formula: '|y − f| > δ' },
  bernoulli: { label: 'Bernoulli', formula: '−y log(f) − (1 − y) * log(1 − f)' },
  poisson: { label: 'Poisson', formula: 'f − y log(f)' },
};

/** Each is a regulariser, −log π, with one such term for each unknown. */
export const PRIORS = {
  vacuous: { label: 'Vacuous', formula: '0' },
  gaussian: { label: 'Gaussian, or ridge', formula: '(# − m_#)^2 / (2 s_#^2)' },
  laplace: { label: 'Laplace, or lasso', formula: '|# − m_#| / s_#' },
};

export const CATALOGUE: Record<Part, Record<string, Entry>> = {
  model: MODELS,
  loss: LOSSES,
  prior: PRIORS,
};

export type Part = 'model' | 'loss' | 'prior';

export const isListed = (part: Part, text: string): boolean => Object.hasOwn(CATALOGUE[part], text);

/** The formula that a key stands for. Any other text is a formula already. */
export function formulaOf(part: Part, text: string, unknowns: readonly string[] = []): string {
  if (!isListed(part, text)) return text;
  const { formula } = CATALOGUE[part][text];
  if (!formula.includes('#')) return formula;
  return unknowns.map((name) => formula.replaceAll('#', name)).join(' + ');
}

const GREEK = new Map(
  Object.entries({
    alpha: 'α',
    beta: 'β',
    gamma: 'γ',
    delta: 'δ',
    epsilon: 'ε',
    theta: 'θ',
    kappa: 'κ',
    lambda: 'λ',
    mu: 'μ',
    nu: 'ν',
    pi: 'π',
    rho: 'ρ',
    sigma: 'σ',
    tau: 'τ',
    phi: 'φ',
    omega: 'ω',
  }),
);

export const CONSTANTS = new Map(Object.entries({ e: Math.E, π: Math.PI, inf: Infinity }));

/** One spelling for the ways to type a name: theta_1, theta1, θ₁ and θ1 are all θ1. */
export const canonical = (name: string): string =>
  name
    .normalize('NFKC')
    .replace(/^(∞|Inf|Infinity)$/, 'inf')
    .replace(/(?<![^_])[a-z]+(?=$|[_\d])/g, (word) => GREEK.get(word) ?? word)
    .replace(/_(?=\d+$)/, '');

// Dormand and Prince’s explicit method of order 8, as in Hairer and Wanner’s DOP853.
// Row s weighs the first s + 1 slopes into the next stage; the last row gives the step itself.
const TABLEAU = [
  [0.05260015195876773],
  [0.0197250569845379, 0.0591751709536137],
  [0.02958758547680685, 0, 0.08876275643042054],
  [0.2413651341592667, 0, -0.8845494793282861, 0.924834003261792],
  [0.037037037037037035, 0, 0, 0.17082860872947386, 0.12546768756682242],
  [0.037109375, 0, 0, 0.17025221101954405, 0.06021653898045596, -0.017578125],
  [
    0.03709200011850479, 0, 0, 0.17038392571223998, 0.10726203044637328, -0.015319437748624402,
    0.008273789163814023,
  ],
  [
    0.6241109587160757, 0, 0, -3.3608926294469414, -0.868219346841726, 27.59209969944671,
    20.154067550477894, -43.48988418106996,
  ],
  [
    0.47766253643826434, 0, 0, -2.4881146199716677, -0.590290826836843, 21.230051448181193,
    15.279233632882423, -33.28821096898486, -0.020331201708508627,
  ],
  [
    -0.9371424300859873, 0, 0, 5.186372428844064, 1.0914373489967295, -8.149787010746927,
    -18.52006565999696, 22.739487099350505, 2.4936055526796523, -3.0467644718982196,
  ],
  [
    2.273310147516538, 0, 0, -10.53449546673725, -2.0008720582248625, -17.9589318631188,
    27.94888452941996, -2.8589982771350235, -8.87285693353063, 12.360567175794303,
    0.6433927460157636,
  ],
  [
    0.054293734116568765, 0, 0, 0, 0, 4.450312892752409, 1.8915178993145003, -5.801203960010585,
    0.3111643669578199, -0.1521609496625161, 0.20136540080403034, 0.04471061572777259,
  ],
];

// Padded to whole groups of four, which `step` adds in one pass over the state.
const TERMS = TABLEAU.map((row) => {
  const terms = row.map((weight, stage) => ({ weight, stage })).filter(({ weight }) => weight);
  while (terms.length % 4) terms.push({ weight: 0, stage: 0 });
  return terms;
});

/** Writes dy/dt at y into `slope`. */
export type Derivative = (y: Float64Array, slope: Float64Array) => void;

/** Moves y on by one step of length h, in place. */
export type Stepper = (derivative: Derivative, y: Float64Array, h: number) => void;

export function dop853(size: number): Stepper {
  const slopes = TABLEAU.map(() => new Float64Array(size));
  const stageState = new Float64Array(size);

  return function step(derivative, y, h) {
    for (let s = 0; s < TERMS.length; s++) {
      derivative(s === 0 ? y : stageState, slopes[s]);
      const terms = TERMS[s];
      for (let t = 0; t < terms.length; t += 4) {
        const base = t === 0 ? y : stageState;
        const a = slopes[terms[t].stage];
        const b = slopes[terms[t + 1].stage];
        const c = slopes[terms[t + 2].stage];
        const d = slopes[terms[t + 3].stage];
        const wa = h * terms[t].weight;
        const wb = h * terms[t + 1].weight;
        const wc = h * terms[t + 2].weight;
        const wd = h * terms[t + 3].weight;
        for (let i = 0; i < size; i++) {
          stageState[i] = base[i] + (wa * a[i] + wb * b[i] + wc * c[i] + wd * d[i]);
        }
      }
    }
    y.set(stageState);
  };
}

import type { Derivative, Stepper } from './dop853.ts';

/** The classical Runge–Kutta method of order 4. */
export function rk4(size: number): Stepper {
  const [slope, stage, total] = [0, 1, 2].map(() => new Float64Array(size));

  function advance(derivative: Derivative, y: Float64Array, reach: number, weight: number): void {
    derivative(stage, slope);
    for (let i = 0; i < size; i++) {
      total[i] += weight * slope[i];
      stage[i] = y[i] + reach * slope[i];
    }
  }

  return (derivative, y, h) => {
    stage.set(y);
    total.fill(0);
    advance(derivative, y, h / 2, h / 6);
    advance(derivative, y, h / 2, h / 3);
    advance(derivative, y, h, h / 3);
    derivative(stage, slope);
    for (let i = 0; i < size; i++) y[i] += total[i] + (h / 6) * slope[i];
  };
}

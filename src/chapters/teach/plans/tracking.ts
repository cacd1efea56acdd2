import type { Step } from './plan.ts';

export const banana: Step = {
  figure: 'support-points',
  title: 'A set through a bend',
  question:
    'A set-based filter, the ESPF, moves 9 points and wraps them in an ellipse. It holds about 78% of the true image. How much will it hold with 29 points?',
  answer:
    'Still about 78%. The ellipse rests on the outermost points, and the new ones land inside it. Where the points are matters more than how many.',
  notes:
    'A filter repeats two moves, predict and update, and this is the first. The unscented Kalman filter, or UKF, fits a Gaussian to its rings instead. Turn the grid by 45°, and then take the bend to 0.',
  start: { bend: 0.45, grid: 'three', turn: 0 },
  change: { grid: 'curtis-four' },
};

export const grazing: Step = {
  figure: 'filter-step',
  title: 'A surprising reading',
  question:
    'A tracker keeps the set of states that both its forecast and the reading allow. The reading now moves to the very edge of the forecast. Does the next set grow, shrink or keep its area?',
  answer:
    'It shrinks. Few states could have given so odd a reading. A Kalman filter’s covariance would not change: it never depends on what was read.',
  notes:
    'This filter is the ESPF, and its rival is the unscented Kalman filter, or UKF. Drag the reading further, until nothing overlaps. That is c = 0 again: an assumption has failed, and our filter reopens its bounds. The enclosing and reopening steps are ours, not the paper’s.',
  start: { stage: 'enclose', x: -0.15, y: 0 },
  change: { x: 2.6, y: 1.3 },
};

export const kalman: Step = {
  figure: 'gaussian-limit',
  title: 'Kalman in disguise?',
  question:
    'With bells of spread 1 and 2, the minimum forecasts variance 9, where Kalman has 5. And a gate only trims the bell. What must change for the two filters to agree?',
  answer:
    'Use products in both steps, as in the last lecture. The forecast then has variance 5, and the result is Kalman’s exactly.',
  notes:
    'The minimum adds spreads, since both errors may push the same way, and the product adds variances. Theorem 9.1 (ii) says that minimum and gate recover Kalman. Our note in the chapter Filtering, which the authors have not confirmed, gives this counterexample.',
  start: { predict: 'minimum', update: 'gate', sd: 1, noise: 2 },
  change: { predict: 'product', update: 'likelihood' },
};

export const burn: Step = {
  figure: 'orbit',
  title: 'Can a tracker know that it is wrong?',
  question:
    'At hour 24 the satellite will fire its engine, and a station will start to read long. Neither filter is told. Which keeps within the error that it claims?',
  answer:
    'In our rebuild, the ESPF: its set comes up empty, so it reopens its model. The UKF ends over ten times as far off as it claims, unless it too may reopen.',
  notes:
    'Dots are true errors, and shading is the error claimed. Press T for the fair test: a UKF that reopens recovers too, so the credit goes to admitting that the model was wrong. The paper reports that its UKF recovers unaided.',
  start: { burn: 0, bias: 0 },
  change: { burn: 10, bias: 20 },
};

export const smallBias: Step = {
  figure: 'orbit',
  title: 'What caution costs',
  question:
    'This time there is no burn, and the station reads just 5 m long. Will the ESPF notice?',
  answer:
    'No. Its loose set absorbs the bias and never comes up empty. A filter learns that it is wrong only from a reading that it cannot explain.',
  notes: 'Press T: here the UKF that reopens has the sharper alarm, and finds the bias.',
  start: { burn: 0, bias: 0 },
  change: { bias: 5 },
};

// An essay imports these itself, so that pages without them do not load them.
export { Answer, Exercise, Hint } from './Exercise.tsx';
export { Live } from './Live.tsx';
export { Predict, Reveal } from './Predict.tsx';

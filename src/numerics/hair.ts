/** On a scale of about 1, far enough from a point to be past a jump there. */
export const HAIR = 1e-12;

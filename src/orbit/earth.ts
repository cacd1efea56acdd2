// Kilometres and seconds, in an inertial frame whose z axis is the spin axis.
export const MU = 398600.4418;
export const EARTH_RADIUS = 6378.137;
export const J2 = 1.08262668e-3;
export const SPIN = 7.292115e-5;
export const FLATTENING = 1 / 298.257223563;

export const HOUR = 3600;
export const DAY = 24 * HOUR;
export const RADIANS = Math.PI / 180;

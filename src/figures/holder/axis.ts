// Every exponent, infinite ones too, on an axis from −1 to 1.

/** The exponent that stands half-way from the middle to the end. */
const HALF_WAY = 2;

export const placeOf = (exponent: number): number => Math.atan(exponent / HALF_WAY) / (Math.PI / 2);

export const exponentAt = (place: number): number =>
  Math.abs(place) >= 1 ? place * Infinity : HALF_WAY * Math.tan((place * Math.PI) / 2);

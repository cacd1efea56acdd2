/** The map's left edge, in degrees east, which leaves no station's passes cut in two. */
export const WEST = -125;

export const onMap = (longitude: number): number =>
  longitude - 360 * Math.floor((longitude - WEST) / 360);

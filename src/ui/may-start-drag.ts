/** A press that opens a menu is no drag, and the page may never hear of its release. */
export const mayStartDrag = ({
  button,
  target,
}: Pick<PointerEvent, 'button' | 'target'>): boolean =>
  button === 0 && !(target as Element).closest('select');

import type { ReactNode } from 'react';

const UNTOUCHED = { __html: '' };

/** Stands for a <div> whose code did not arrive, and leaves what the build drew in it. */
export const Prerendered = (): ReactNode => (
  // biome-ignore lint/security/noDangerouslySetInnerHtml: this makes hydration skip the content.
  <div suppressHydrationWarning dangerouslySetInnerHTML={UNTOUCHED} />
);

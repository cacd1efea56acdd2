import { expect, settled } from './fixtures.ts';

export const PROJECTOR = { width: 1024, height: 768 };

/** Pixels. On the projector, an answer's own type is 21. */
const LEAST_TYPE = 15;

/** The slide has loaded whole, and needs neither scrolling nor small type. */
export async function expectToFit(page, id) {
  const stage = page.locator('.presenter-stage');
  await settled(stage, id);
  const measured = await stage.evaluate(async (box) => {
    // The figure is fitted in the frame after it changes.
    for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
    return {
      notices: box.querySelectorAll('.notice').length,
      overflow: [box, box.parentElement].map((e) => e.scrollHeight - e.clientHeight),
      type: Number.parseFloat(getComputedStyle(box.querySelector('.figure')).fontSize),
    };
  });
  expect(measured, id).toMatchObject({ notices: 0, overflow: [0, 0] });
  expect(measured.type, id).toBeGreaterThanOrEqual(LEAST_TYPE);
}

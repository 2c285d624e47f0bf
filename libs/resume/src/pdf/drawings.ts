import { startsWithBullet } from '../layout/line';
import type { Run } from '../layout/runs';
import { upright } from './glyphs';
import type { Drawn } from './objects';

const DOT_POINTS = { min: 1.5, max: 7 };
/** More than this many are a pattern, not bullets. */
const MAX_DOTS = 300;

const isDotSized = (side: number): boolean => side > DOT_POINTS.min && side < DOT_POINTS.max;

/** Browsers print a list's bullets as shapes. This gives them back to the text. */
export function withDrawnBullets(runs: Run[], shapes: Drawn[], turns: number): Run[] {
  const dots = shapes
    .filter(
      ({ bounds: { left, bottom, right, top } }) => isDotSized(right - left) && isDotSized(top - bottom),
    )
    .slice(0, MAX_DOTS)
    .map(({ bounds }) => upright(bounds, turns))
    .map(({ left, bottom, top }) => ({ left, y: -(top + bottom) / 2 }));
  return runs.map((run) => {
    const { left, baseline, size, text } = run;
    const bullet = dots.find(
      (dot) =>
        dot.left < left && dot.left > left - 2 * size && dot.y < baseline && dot.y > baseline - 0.7 * size,
    );
    return bullet && !startsWithBullet(text) ? { ...run, text: `• ${text}`, left: bullet.left } : run;
  });
}

import { sample } from '../studio/colour';
import type { Easel } from '../studio/easel';
import { type Box, ease, lerp } from '../studio/geometry';
import { glow } from './sky';
import { spray } from './water';

/** Falling water that widens to fill its box, and the mist at its foot. */
export function waterfall(easel: Easel, [left, top, right, bottom]: Box): void {
  const { chance } = easel;
  const [centre, half] = [(left + right) / 2, (right - left) / 2];
  easel.shade([left - 20, top - 6, right + 20, bottom], (x, y) => {
    const down = Math.max(0, y - top) / (bottom - top);
    const across = (x - centre) / (half * lerp(0.55, 1, down ** 0.6));
    const streak = chance.fractal(across * 5, Math.sqrt(down) * 3, 4);
    const opacity =
      ease(1, 0.85, Math.abs(across) + streak * 0.16) * ease(-3, 2, y - top + streak * 4);
    return [
      sample(
        '#3c84a4 #94cad8 #eef8f4 #fffef4',
        0.55 + streak * 0.45 + across * easel.light * 0.15 + down * 0.12,
      ),
      opacity,
    ];
  });
  glow(easel, [centre, bottom - 10], half * 3, '#f0faf6', 0.95, 0.5);
  spray(easel, [centre, bottom], [half * 1.5, half], '#ffffff');
}

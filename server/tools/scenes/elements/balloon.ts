import { blend, sample } from '../studio/colour';
import type { Easel } from '../studio/easel';
import { clamp, ease, type Point } from '../studio/geometry';
import { glow } from './sky';

const THROAT = 1.36;

/** Half the envelope's width at a height, both in radii from its centre. */
function girth(v: number): number {
  return v < 0.55 ? Math.sqrt(Math.max(0, 1 - v * v)) : 0.835 - (v - 0.55) * 0.79;
}

/** A hot-air balloon whose gores take `colours` in turn. */
export function balloon(
  easel: Easel,
  [x, y]: Point,
  radius: number,
  colours: readonly string[],
): void {
  easel.shade([x - radius, y - radius, x + radius, y + radius * THROAT], (px, py) => {
    const [u, v] = [(px - x) / radius, (py - y) / radius];
    if (Math.abs(u) >= girth(v)) return undefined;
    const round = Math.asin(u / girth(v));
    const gore = (round / Math.PI + 0.5) * 11;
    const belt =
      Math.abs(v - 0.3 + Math.cos(round) * 0.1 + Math.abs((gore % 1) - 0.5) * 0.24) < 0.1;
    const cloth = sample(
      belt ? '#fff0d0' : (colours[Math.floor(gore) % colours.length] ?? '#ffffff'),
    );
    const lit = Math.sin(round + ((gore % 1) - 0.5) * 0.7) * easel.light * 0.55 - v * 0.3;
    const shaded = blend(cloth, sample('#35204c'), clamp(0.12 - lit) * 0.72);
    return [
      blend(shaded, sample('#fff0c0'), clamp(lit - 0.15) * 0.6),
      ease(0, 1, (girth(v) - Math.abs(u)) * radius),
    ];
  });
  easel.placed([x, y + radius * THROAT], radius * easel.light, () => {
    easel.dab([0, 0], 0.195, 0.04, '#51283a');
    for (const side of [-1, -0.35, 0.35, 1])
      easel.line(
        [
          [side * 0.19, 0],
          [side * 0.1, 0.24],
        ],
        0.009,
        '#3a2434',
      );
    glow(easel, [0, 0], 0.36, '#ffc45c', 0.9);
    easel.blade([0, 0.13], -Math.PI / 2, 0.18, 0.06, '#fff2b0');
    for (const side of [-0.04, 0.045]) easel.dab([side, 0.22], 0.022, 0.04, '#33264a');
    easel.shape(
      [
        [-0.115, 0.24],
        [0.115, 0.24],
        [0.095, 0.39],
        [-0.095, 0.39],
      ],
      easel.gradient([-0.1, 0], [0.1, 0], '#4a2a2c #c48444'),
    );
    easel.line(
      [
        [-0.115, 0.24],
        [0.115, 0.24],
      ],
      0.022,
      '#3a2434',
    );
  });
}

import { sample } from '../studio/colour';
import { type Easel, SIDE } from '../studio/easel';
import { ease, type Point, series, spline } from '../studio/geometry';

/** A curtain of aurora whose lower hem runs through `hem` from left to right. */
export function aurora(easel: Easel, hem: readonly number[], height: number, strength = 1): void {
  const { chance } = easel;
  const offset = chance.between(0, 99);
  const hems = series(
    SIDE * 4,
    (share) => spline(hem, share) + chance.fractal(share * 7, offset, 2) * 16,
  );
  easel.shade([0, 0, SIDE, Math.max(...hem) + 70], (x, y) => {
    const fanned = (x - SIDE / 2) / (1 + y / 1500);
    const pleat = chance.fractal(fanned / 34, offset + y / 900, 3);
    const up = ((hems[Math.round(x * 4)] ?? 0) - y + pleat * 9) / (height * (1 + pleat * 0.4));
    const brightness = ease(-0.09, 0.03, up) * ease(1.15, -0.1, up) * (0.9 + pleat * 0.25);
    return [sample('#d8ffc0 #4af0a4 #22c4b0 #4a7ccc #9450c4 #b0449c', up), brightness * strength];
  });
}

export function rainbow(
  easel: Easel,
  centre: Point,
  radius: number,
  width: number,
  strength: number,
): void {
  easel.shade([0, 0, SIDE, centre[1]], (x, y) => {
    const across = (Math.hypot(x - centre[0], y - centre[1]) - radius) / width;
    const band = ease(-0.2, 0.25, across) * ease(1.15, 0.8, across);
    const inner = across < 0.2 ? ease(-5, 0, across) * 0.22 : 0;
    const colour = sample(
      '#f4e8f0 #9c74e0 #4c9cec #5cd88c #fcec5c #fc9c44 #ec4c5c',
      (across + 0.17) / 1.17,
    );
    return [colour, Math.max(band, inner) * strength * ease(0, 70, centre[1] - y)];
  });
}

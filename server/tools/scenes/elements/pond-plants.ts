import { fade, type Ramp, tone } from '../studio/colour';
import type { Easel } from '../studio/easel';
import { lerp, type Point, polar, series, TURN } from '../studio/geometry';

export function lilyPad(easel: Easel, at: Point, radius: number, ramp: Ramp): void {
  const { chance } = easel;
  const [notch, lit] = [chance.between(0, TURN), chance.between(0.35, 0.8)];
  const rim = series(36, (share) =>
    polar([0, 0], notch + share * (TURN - 0.35), 1 + chance.noise(share * 6, notch) * 0.04),
  );
  easel.placed(at, radius, () => {
    easel.context.scale(1, lerp(0.14, 0.44, at[1] / 1000));
    easel.dab([0.04, 0.2], 1.02, 1, fade('#08243a', 0.5));
    easel.shape(
      [[0, 0], ...rim],
      easel.gradient([0.6, 1], [-0.6, -1], `${tone(ramp, lit - 0.22)} ${tone(ramp, lit + 0.18)}`),
    );
    for (const point of rim.filter((_, index) => index % 3 === 1))
      easel.line([[0, 0], point], 0.018, fade(tone(ramp, lit + 0.35), 0.5));
    easel.line(rim, 0.035, tone(ramp, lit + 0.3));
  });
}

export function waterLily(easel: Easel, at: Point, size: number, ramp: Ramp): void {
  const { chance, light } = easel;
  const whorl = (count: number, [from, to]: Point, length: number, lit: number): void => {
    const angles = series(count, (share) => lerp(from, to, share) + chance.spread(0.08));
    for (const angle of angles.sort((a, b) => Math.sin(a) - Math.sin(b))) {
      const reach = length * (1 - Math.max(0, Math.sin(angle)) * 0.5);
      const shade = lit + Math.cos(angle) * light * 0.1 + chance.spread(0.12);
      const paint = easel.gradient(
        [0, 0],
        polar([0, 0], angle, reach),
        `${tone(ramp, shade - 0.55)} ${tone(ramp, shade + 0.22)}`,
      );
      easel.blade([0, 0], angle, reach, 0.32, paint, Math.cos(angle) * 0.1);
    }
  };
  easel.placed(at, size, () => {
    easel.dab([0, 0.2], 0.95, 0.3, fade('#0c2c3c', 0.45));
    whorl(8, [-0.15, 3.3], 1.08, 0.62);
    whorl(8, [-2.8, -0.35], 0.98, 0.6);
    whorl(6, [-2.4, -0.75], 0.8, 0.8);
    series(40, () =>
      easel.blade(
        [chance.spread(0.14), -0.1],
        -TURN / 4 + chance.spread(0.9),
        0.4,
        0.04,
        tone('#e08414 #ffe45c', chance.next()),
      ),
    );
    whorl(2, [-2.65, -0.5], 0.76, 0.85);
    easel.context.translate(0, 0.1);
    whorl(4, [-2.6, -0.55], 0.44, 0.85);
  });
}

import { smoothstep } from '../geometry';
import type { Field } from './field';
import type { Picture } from './picture';

/**
 * Near 1 where there may be a face: the moderate red-orange cast that skin of any shade has, with
 * small features in it. Sand and wood can qualify too, and are only painted more carefully.
 */
export function findCare({ red, green, blue }: Picture, accents: Field): Field {
  const skin = red
    .map((r, i) => {
      const saturation = (r - blue.get(i)) / (r + 0.01);
      const yellowness = (green.get(i) - blue.get(i)) / (r - blue.get(i) + 0.01);
      const warm = r > 0.22 && saturation > 0.14 && saturation < 0.62;
      return warm && yellowness > 0.1 && yellowness < 0.68 ? 1 : 0;
    })
    .blur(22);
  const features = accents.blur(40);
  const care = skin.map(
    (share, i) => smoothstep(0.3, 0.7, share) * smoothstep(0.008, 0.022, features.get(i)),
  );
  // A face that fills the picture has large features, which need no finer brush.
  const extent = care.values.reduce((sum, value) => sum + value, 0) / care.values.length;
  const weight = Math.min(1, 0.13 / (extent + 1e-6));
  return care.map((value) => value * weight);
}

/** How much darker each place is than what lies on both sides of it, so a plain edge scores nothing. */
export function findAccents(tone: Field): Field {
  // Filling in every narrow dark shape (a morphological closing) shows what those shapes were.
  const filled = tone
    .widenPeaks(12)
    .map((value) => -value)
    .widenPeaks(12);
  const around = tone.blur(10);
  return tone.map((value, i) =>
    Math.max(0, Math.min(-filled.get(i) - value, 2.4 * (around.get(i) - value))),
  );
}

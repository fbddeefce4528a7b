import { difference, fromTint, type Rgb, stir, sunlit, toTint } from '../colour';
import { dab } from '../marks/dab';
import { scatter } from '../marks/placement';
import { between, jitter, type Random } from '../random';
import { Sheet } from '../surfaces/sheet';
import type { Commission } from './style';

/** Hues of the tubes on the palette: vermilion, chrome yellow, viridian, cerulean, ultramarine, rose. */
const TUBES = [40, 95, 160, 225, 280, 345];

const LAYERS = [
  { radius: 11, spacing: 22, detail: 0, wrongBy: 0, purity: 0.75 },
  { radius: 8.8, spacing: 31, detail: 0, wrongBy: 0, purity: 1.3 },
  { radius: 6.6, spacing: 13, detail: 0.4, wrongBy: 0.3, purity: 0.55 },
];

/** Separate dots of pure colour that mix in the eye. */
export function pointillist({ study, settings, random, progress }: Commission): Sheet {
  const sheet = new Sheet(study.size, [0.96, 0.93, 0.85]);
  sheet.underpaint(study.picture, () => 0.72);
  LAYERS.forEach((layer, index) => {
    for (const centre of scatter(study.size, layer.spacing * settings.brush_size, random, 0.75)) {
      const detail = study.detail.at(centre.x, centre.y);
      if (detail * settings.detail < layer.detail) continue;
      const care = study.care.at(centre.x, centre.y);
      const colour = study.picture.at(centre);
      const scrutiny = settings.detail * (1 + 2.2 * care);
      if (difference(sheet.at(centre), colour) * scrutiny < layer.wrongBy) continue;
      dab(sheet, {
        centre,
        radius:
          layer.radius * settings.brush_size * between(random, 0.85, 1.12) * (1 - 0.15 * detail),
        stretch: between(random, 1, 1.25),
        angle: study.flow(centre),
        colour: divide(colour, layer.purity * (1 - 0.45 * care), random),
      });
    }
    progress((index + 1) / LAYERS.length);
  });
  return sheet;
}

/** Pushes a colour towards one tube. Over many dots the pushes cancel out. */
function divide(colour: Rgb, purity: number, random: Random): Rgb {
  const seen = sunlit(toTint(colour), 0.13);
  const lightness = 0.16 + seen.lightness * 0.83 + jitter(random, 0.1 * purity);
  const tube = TUBES[Math.floor(random() * TUBES.length)] ?? 0;
  const push = between(random, 0.03, 0.085) * purity;
  return fromTint(stir({ lightness, chroma: seen.chroma * 1.3, hue: seen.hue }, tube, push));
}

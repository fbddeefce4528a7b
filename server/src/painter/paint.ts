import {
  type Aspect,
  CANVAS_SIZES,
  RENDERER_SETTING_RANGE,
  type RendererName,
  type RendererSettings,
  type SegmentMap,
} from '@brushwork/contracts/painting';
import { enliven, readPicture } from './analysis/picture';
import { studyPicture } from './analysis/study';
import { toImage, toWebp, type WebpLimits } from './encode';
import { clamp, lerp } from './geometry';
import { drawOutline } from './outline';
import { createRandom } from './random';
import { findSegments } from './segments';
import { STYLES } from './styles/catalogue';

export interface PaintRequest {
  /** Any raster image. Its centre is cropped to cover the canvas. */
  source: Uint8Array;
  aspect: Aspect;
  renderer: RendererName;
  settings: RendererSettings;
  seed: number;
}

export interface PaintResult {
  /** JPEG at full size, for download. */
  final: Buffer;
  /** WebP for the screen. */
  display: Buffer;
  /** WebP for lists. */
  thumbnail: Buffer;
  /** WebP of the pencil drawing that the painting is revealed over. */
  outline: Buffer;
  segments: SegmentMap;
}

const DISPLAY: WebpLimits = { side: 1024, bytes: 125_000, quality: 62 };
const THUMBNAIL: WebpLimits = { side: 480, bytes: 30_000, quality: 52 };
const OUTLINE: WebpLimits = { side: 1024, bytes: 40_000, quality: 34 };

/** Paints a picture. The same request always gives the same bytes. Rejects if the source is not an image. */
export async function paint(
  request: PaintRequest,
  onProgress: (fraction: number) => void = (): void => {},
): Promise<PaintResult> {
  const settings = withinRange(request.settings);
  const random = createRandom(request.seed);
  const picture = await readPicture(request.source, CANVAS_SIZES[request.aspect]);
  onProgress(0.05);

  const study = studyPicture(enliven(picture, settings.vibrance), random);
  const segments = findSegments(study);
  onProgress(0.2);
  const outline = await toWebp(toImage(drawOutline(study, random)), OUTLINE);
  onProgress(0.3);

  const progress = (fraction: number): void => onProgress(lerp(0.3, 0.8, fraction));
  const painting = STYLES[request.renderer]({ study, settings, random, progress });
  const final = await toImage(painting).jpeg({ quality: 88 }).toBuffer();
  onProgress(0.85);
  const display = await toWebp(toImage(painting), DISPLAY);
  const thumbnail = await toWebp(toImage(painting), THUMBNAIL);
  onProgress(1);
  return { final, display, thumbnail, outline, segments };
}

function withinRange({ brush_size, detail, vibrance }: RendererSettings): RendererSettings {
  const limit = (value: number): number =>
    Number.isFinite(value)
      ? clamp(value, RENDERER_SETTING_RANGE.min, RENDERER_SETTING_RANGE.max)
      : 1;
  return { brush_size: limit(brush_size), detail: limit(detail), vibrance: limit(vibrance) };
}

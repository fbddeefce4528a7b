import sharp from 'sharp';

/** A plain picture of a given size, ready for `.png()`, `.jpeg()` and so on. */
export function picture(width = 400, height = 300, background = '#3a7bd5') {
  return sharp({ create: { width, height, channels: 3, background } });
}

import { LIMITS } from './limits';

/** The browser checks an image first, for a quick answer; the server checks again in these words. */
export const UPLOAD_ERRORS = {
  tooMany: 'Error: 1 file maximum.',
  tooLarge: 'Error: File size must be 4 MB or less',
  wrongType: 'Error: Incorrect file type. Use .png, .jpeg, .jpg, .svg, .gif, or .webp.',
  tooSmall: `Error: This photo is too small. Please select a photo that is at least ${LIMITS.imageMinSide} pixels.`,
  tooManyPixels: `Error: This photo is too large. Please select a photo of ${LIMITS.imagePixels / 1_000_000} megapixels or less.`,
  animated: "Error: File can't be an animated gif.",
  damaged: 'Error: This photo is damaged and could not be read.',
} as const;

export const IMAGE_TYPES = [
  'image/png',
  'image/jpeg',
  'image/gif',
  'image/webp',
  'image/svg+xml',
] as const;

/** Values for an upload's `resize_to_fit` field. */
export const RESIZE_TARGETS = {
  default: '500x500',
  photo: '1920x1080',
  painting: '1600x1600',
} as const;

/** The files that each painting has, with their content types. */
export const PAINTING_OUTPUTS = {
  final: 'image/jpeg',
  display: 'image/webp',
  thumbnail: 'image/webp',
  outline: 'image/webp',
  segments: 'application/json',
} as const;
export type PaintingOutput = keyof typeof PAINTING_OUTPUTS;

export const paintingFolder = (paintingId: string): string => `paintings/${paintingId}`;

export function outputKey(paintingId: string, output: PaintingOutput): string {
  return `${paintingFolder(paintingId)}/${output}`;
}

export const VIDEO_TYPES = ['participant', 'learn-more'] as const;
export type VideoType = (typeof VIDEO_TYPES)[number];

export const VIDEO_PARTS = ['video', 'captions'] as const;
export type VideoPart = (typeof VIDEO_PARTS)[number];

export const VIDEO_FILES: Record<
  VideoPart,
  { bytes: number; tooLarge: string; wrongType: string }
> = {
  video: {
    bytes: 200 * 1024 * 1024,
    tooLarge: 'Error: File size must be 200 MB or less',
    wrongType: 'Error: Incorrect file type. Use .mp4 or .mov.',
  },
  captions: {
    bytes: 1024 * 1024,
    tooLarge: 'Error: File size must be 1 MB or less',
    wrongType: 'Error: Incorrect file type. Use .vtt.',
  },
};

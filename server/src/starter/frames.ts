/**
 * The frames that a new installation starts with; the first is the default. Each file,
 * `server/content/frames/<key>.webp`, suits `border-image: url(…) 25% stretch`.
 */
export const STARTER_FRAMES: readonly { key: string; name: string }[] = [
  { key: 'oak', name: 'Oak' },
  { key: 'walnut', name: 'Walnut' },
  { key: 'gilt', name: 'Gilt' },
  { key: 'gallery-black', name: 'Gallery black' },
  { key: 'white-mat', name: 'White with a mat' },
  { key: 'silver', name: 'Silver' },
];

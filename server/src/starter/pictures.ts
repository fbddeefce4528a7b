export interface StarterPicture {
  /** The picture's file is `server/content/pictures/<key>.webp`. */
  key: string;
  name: string;
  category: 'hills' | 'sea' | 'trees' | 'flowers' | 'sky';
  /** Alternative text. */
  description: string;
}

/** The pictures that a new installation starts with, painted by `server/tools/scenes`. */
export const STARTER_PICTURES: readonly StarterPicture[] = [
  {
    key: 'mirror-lake',
    name: 'Mirror Lake',
    category: 'hills',
    description: 'Snowy peaks reflected in a still lake, with a red boat and a cabin among firs.',
  },
  {
    key: 'lighthouse-point',
    name: 'Lighthouse Point',
    category: 'sea',
    description: 'A red and white lighthouse on a cliff above the surf at sunset.',
  },
  {
    key: 'old-oak',
    name: 'The Old Oak',
    category: 'trees',
    description: 'A broad oak with a rope swing in a summer meadow of daisies.',
  },
  {
    key: 'sunflowers',
    name: 'Sunflowers',
    category: 'flowers',
    description: 'Tall sunflowers standing above a field of them under a blue sky.',
  },
  {
    key: 'summer-thunderhead',
    name: 'Summer Thunderhead',
    category: 'sky',
    description: 'A towering white cloud above a red farmhouse and a track through wheat.',
  },
];

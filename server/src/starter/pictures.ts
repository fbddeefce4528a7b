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
    key: 'cypress-road',
    name: 'Cypress Road',
    category: 'hills',
    description: 'A road winds between cypresses and golden fields to a hilltop farmhouse.',
  },
  {
    key: 'misty-pagoda',
    name: 'Pagoda in the Mist',
    category: 'hills',
    description: 'A pagoda above red maples, with violet peaks rising from the morning mist.',
  },
  {
    key: 'red-mesas',
    name: 'Red Mesas',
    category: 'hills',
    description: 'A desert track leads past a tall cactus to red sandstone towers.',
  },
  {
    key: 'hidden-falls',
    name: 'Hidden Falls',
    category: 'hills',
    description:
      'A waterfall drops from wooded cliffs into a turquoise pool beside an orange tree.',
  },
  {
    key: 'lighthouse-point',
    name: 'Lighthouse Point',
    category: 'sea',
    description: 'A red and white lighthouse on a cliff above the surf at sunset.',
  },
  {
    key: 'evening-sail',
    name: 'Evening Sail',
    category: 'sea',
    description: 'A sailing boat on a violet sea, under a blazing orange sunset.',
  },
  {
    key: 'palm-cove',
    name: 'Palm Cove',
    category: 'sea',
    description: 'Palms lean over a sandy beach, with a red boat in the turquoise shallows.',
  },
  {
    key: 'harbour-village',
    name: 'Harbor Village',
    category: 'sea',
    description: 'Brightly painted houses climb a hill above boats in a calm harbor.',
  },
  {
    key: 'curling-wave',
    name: 'The Curling Wave',
    category: 'sea',
    description: 'A great blue-green wave curls over the low sun, with a sailing boat beyond.',
  },
  {
    key: 'old-oak',
    name: 'The Old Oak',
    category: 'trees',
    description: 'A broad oak with a rope swing in a summer meadow of daisies.',
  },
  {
    key: 'birch-walk',
    name: 'Birch Walk',
    category: 'trees',
    description: 'A stag stands on a path between white birches in golden autumn leaf.',
  },
  {
    key: 'cherry-bridge',
    name: 'Cherry Blossom Bridge',
    category: 'trees',
    description: 'Cherry trees in pink blossom beside a red footbridge, below a snowy peak.',
  },
  {
    key: 'winter-cabin',
    name: 'Winter Cabin',
    category: 'trees',
    description: 'A lamplit cabin among snow-laden firs at dusk.',
  },
  {
    key: 'acacia-sunset',
    name: 'Acacia Sunset',
    category: 'trees',
    description: 'Two giraffes and a flat-topped acacia against a huge setting sun.',
  },
  {
    key: 'sunflowers',
    name: 'Sunflowers',
    category: 'flowers',
    description: 'Tall sunflowers standing above a field of them under a blue sky.',
  },
  {
    key: 'poppy-field',
    name: 'Poppy Field',
    category: 'flowers',
    description: 'Scarlet poppies, daisies and cornflowers in a meadow below a distant cottage.',
  },
  {
    key: 'lavender-rows',
    name: 'Lavender Rows',
    category: 'flowers',
    description: 'Rows of purple lavender run towards a stone farmhouse in the evening sun.',
  },
  {
    key: 'water-lilies',
    name: 'Water Lilies',
    category: 'flowers',
    description: 'Pink and white water lilies on a pond, with willows and a green footbridge.',
  },
  {
    key: 'tulip-mill',
    name: 'Tulips and Windmill',
    category: 'flowers',
    description: 'Stripes of red, orange, yellow and purple tulips lead to a windmill.',
  },
  {
    key: 'summer-thunderhead',
    name: 'Summer Thunderhead',
    category: 'sky',
    description: 'A towering white cloud above a red farmhouse and a track through wheat.',
  },
  {
    key: 'dawn-balloons',
    name: 'Balloons at Dawn',
    category: 'sky',
    description: 'Striped hot-air balloons rise over fields and mountains at sunrise.',
  },
  {
    key: 'northern-lights',
    name: 'Northern Lights',
    category: 'sky',
    description: 'Green curtains of aurora above snowy peaks and a red cabin on a lake.',
  },
  {
    key: 'harvest-moon',
    name: 'Harvest Moon',
    category: 'sky',
    description: 'Geese fly across a golden full moon above a lake fringed with reeds.',
  },
  {
    key: 'after-the-rain',
    name: 'After the Rain',
    category: 'sky',
    description: 'A rainbow arches over a white cottage and sheep in a sunlit pasture.',
  },
];

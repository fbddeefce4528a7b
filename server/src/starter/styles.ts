import type { RendererName } from '@brushwork/contracts/painting';

/** In the order in which they unlock, one a week. */
export const STARTER_STYLES: readonly {
  renderer: RendererName;
  name: string;
  description: string;
}[] = [
  {
    renderer: 'impressionist',
    name: 'Impressionist',
    description: 'Quick, curved strokes of broken color.',
  },
  {
    renderer: 'watercolour',
    name: 'Watercolor',
    description: 'Clear washes that pool and bloom on rough paper.',
  },
  {
    renderer: 'pointillist',
    name: 'Pointillist',
    description: 'Thousands of pure dots that mix in the eye.',
  },
  {
    renderer: 'palette_knife',
    name: 'Palette Knife',
    description: 'Thick slabs of oil, with ridges that catch the light.',
  },
  {
    renderer: 'stained_glass',
    name: 'Stained Glass',
    description: 'Glowing panes held in lines of lead.',
  },
  {
    renderer: 'ink_wash',
    name: 'Ink and Wash',
    description: 'A loaded brush, a dry one, and plenty of bare paper.',
  },
  { renderer: 'pastel', name: 'Pastel', description: 'Soft chalk dragged across toned paper.' },
  {
    renderer: 'cut_paper',
    name: 'Cut Paper',
    description: 'Bold shapes, cut out and laid one over another.',
  },
];

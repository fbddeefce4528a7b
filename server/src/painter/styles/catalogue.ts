import type { RendererName } from '@brushwork/contracts/painting';
import { cutPaper } from './cut-paper';
import { impressionist } from './impressionist';
import { inkWash } from './ink-wash';
import { paletteKnife } from './palette-knife';
import { pastel } from './pastel';
import { pointillist } from './pointillist';
import { stainedGlass } from './stained-glass';
import type { Style } from './style';
import { watercolour } from './watercolour';

export const STYLES: Record<RendererName, Style> = {
  impressionist,
  watercolour,
  pointillist,
  palette_knife: paletteKnife,
  stained_glass: stainedGlass,
  ink_wash: inkWash,
  pastel,
  cut_paper: cutPaper,
};

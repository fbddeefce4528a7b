import type { RendererName } from '@brushwork/contracts/painting';
import { impressionist } from './impressionist';
import type { Style } from './style';

export const STYLES: Record<RendererName, Style> = {
  impressionist,
  watercolour: impressionist,
  pointillist: impressionist,
  palette_knife: impressionist,
  stained_glass: impressionist,
  ink_wash: impressionist,
  pastel: impressionist,
  cut_paper: impressionist,
};

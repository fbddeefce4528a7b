import type { StyleEditingRoutes } from '@brushwork/contracts/api/style-editing';
import type { RendererName } from '@brushwork/contracts/painting';
import { createApi } from '@brushwork/shared/platform';

export const api = createApi<StyleEditingRoutes>();

export const RENDERER_LABELS: Record<RendererName, string> = {
  impressionist: 'Impressionist',
  watercolour: 'Watercolor',
  pointillist: 'Pointillist',
  palette_knife: 'Palette knife',
  stained_glass: 'Stained glass',
  ink_wash: 'Ink and wash',
  pastel: 'Pastel',
  cut_paper: 'Cut paper',
};

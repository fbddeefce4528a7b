import type { WorkRoutes } from '@brushwork/contracts/api/works';
import type { QueryOf } from '@brushwork/contracts/route';

export interface GalleryFilter {
  /** The last part of its address. */
  key: string;
  label: string;
  query: Partial<QueryOf<WorkRoutes['GET /api/works']>>;
  empty: { title: string; text: string };
}

export const GALLERY_FILTERS: readonly GalleryFilter[] = [
  {
    key: 'all',
    label: 'All Art',
    query: { get_promotion_gallery: true },
    empty: {
      title: 'The walls are still bare',
      text: 'Paintings hang here as people finish and post them. Yours could be the first.',
    },
  },
  {
    key: 'my',
    label: 'My Art',
    query: { completed: true },
    empty: {
      title: 'No finished paintings yet',
      text: 'Every painting that you finish is kept here, posted or private.',
    },
  },
];

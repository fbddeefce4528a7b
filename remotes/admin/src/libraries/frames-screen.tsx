import { ASPECTS, type Aspect, CANVAS_SIZES } from '@brushwork/contracts/painting';
import { Frame } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { select } from '../kit/form/fields';
import { api } from './api';
import styles from './libraries.module.css';
import { type ItemForm, type Library, LibraryScreen } from './library-screen';

const SHAPES: Record<Aspect, string> = { wide: 'Landscape', square: 'Square', tall: 'Portrait' };
const EVERY_SHAPE = 'Every shape';

const aspectIn = (category: string | null): Aspect | null =>
  ASPECTS.find((aspect) => aspect === category) ?? null;

function Framed({ file_id, category }: Pick<ItemForm, 'file_id' | 'category'>): ReactElement {
  const { width, height } = CANVAS_SIZES[aspectIn(category) ?? 'square'];
  return <Frame src={`/api/files/${file_id}`} ratio={width / height} className={styles.framed} />;
}

const FRAMES: Library = {
  name: 'frame_images',
  title: 'Frames',
  lead: 'What participants can hang their work in.',
  noun: 'frame',
  imageSize: 'painting',
  imageHint: 'A square image whose outer quarter is the molding. Its middle is not used.',
  fields: [
    {
      name: 'category',
      label: 'Fits',
      control: select<string | null>([
        { value: null, label: EVERY_SHAPE },
        ...Object.entries(SHAPES).map(([value, label]) => ({ value, label })),
      ]),
    },
  ],
  groupOf({ category }) {
    const aspect = aspectIn(category);
    return aspect ? SHAPES[aspect] : EVERY_SHAPE;
  },
  draw: (item) => <Framed {...item} />,
  preview: (values) => values.file_id && <Framed {...values} />,
  add: (params, values) =>
    api('POST /api/promotions/{promotion_id}/frame_images', {
      params,
      body: { ...values, category: aspectIn(values.category) },
    }),
  change: (params, { category, ...values }) =>
    api('PUT /api/promotions/{promotion_id}/frame_images/{id}', {
      params,
      body: { ...values, category: category === undefined ? undefined : aspectIn(category) },
    }),
  remove: (params) => api('DELETE /api/promotions/{promotion_id}/frame_images/{id}', { params }),
};

export function FramesScreen(): ReactElement {
  return <LibraryScreen library={FRAMES} />;
}

import { ART_LIMITS } from '@brushwork/contracts/art-editing';
import { THEMES } from '@brushwork/contracts/themes';
import { useQuery } from '@brushwork/shared/platform';
import { Alert } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { ActionButton } from '../kit/action-button';
import { longText, optionalText } from '../kit/form/fields';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Note, Row } from '../kit/screen';
import { api } from './api';
import styles from './libraries.module.css';
import { type Library, LibraryScreen } from './library-screen';

/** The part that a square canvas takes, on a blurred backdrop of the whole. */
function CropPreview({ fileId }: { fileId: string }): ReactElement {
  const image_path = `/api/files/${fileId}`;
  const { data } = useQuery({
    queryKey: ['admin', 'backdrop', fileId],
    queryFn: () => api('PUT /api/files/blur', { body: { image_path } }),
    staleTime: 'static',
  });
  return (
    <div>
      <div className={styles.backdrop}>
        {data && <img src={data.data.blur_url} alt="" />}
        <img src={image_path} alt="The part that a square canvas shows" />
      </div>
      <Note>A square canvas shows this much of it.</Note>
    </div>
  );
}

function CategoryHint(): string {
  const params = { promotion_id: useManagedPromotion().id };
  const { data, isError } = useQuery({
    queryKey: ['admin', 'picture categories', params],
    queryFn: () => api('GET /api/promotions/{promotion_id}/works_images/categories', { params }),
  });
  if (isError) return 'Image Library Categories could not be found';
  const names = (data?.data ?? []).map(({ display }) => display);
  return `${[...names, 'or a new one'].join(', ')}.`;
}

const PICTURES: Library = {
  name: 'works_images',
  title: 'Pictures',
  lead: 'What participants can have painted, besides photos of their own.',
  noun: 'picture',
  imageSize: 'painting',
  imageHint: 'Best at 1600 pixels a side or more, with a clear subject.',
  fields: [
    {
      name: 'category',
      label: 'Category',
      hint: <CategoryHint />,
      required: true,
      control: optionalText({ maxLength: ART_LIMITS.categoryLength }),
    },
    {
      name: 'description',
      label: 'Description',
      hint: "For people who can't see it.",
      control: longText({ rows: 2, maxLength: ART_LIMITS.descriptionLength }),
    },
  ],
  groupOf: ({ category }) => (category ?? '').replace(/^./u, (first) => first.toUpperCase()),
  draw: ({ thumbnail }) => (
    <img className={styles.image} src={thumbnail.url} alt="" loading="lazy" />
  ),
  preview: ({ file_id }) => file_id && <CropPreview fileId={file_id} />,
  add: (params, values) =>
    api('POST /api/promotions/{promotion_id}/works_images', {
      params,
      body: { ...values, category: values.category ?? '' },
    }),
  change: (params, values) =>
    api('PUT /api/promotions/{promotion_id}/works_images/{id}', {
      params,
      body: { ...values, category: values.category ?? undefined },
    }),
  remove: (params) => api('DELETE /api/promotions/{promotion_id}/works_images/{id}', { params }),
};

function Notices(): ReactElement {
  const { id: promotion_id, theme: themeName } = useManagedPromotion();
  const params = { promotion_id };
  const theme = Object.entries(THEMES).find(([name]) => name === themeName)?.[1];
  const { data } = useQuery({
    queryKey: ['admin', 'library update', params],
    queryFn: () => api('GET /api/promotions/{promotion_id}/update_library', { params }),
  });
  const waiting = data?.data.new_pictures ?? 0;
  return (
    <>
      {theme?.pictureCategory && (
        <Alert>
          The {theme.label} theme offers only the category “{theme.pictureCategory}”.
        </Alert>
      )}
      {waiting > 0 && (
        <Alert>
          <Row>
            The default library has {waiting} new {waiting === 1 ? 'picture' : 'pictures'} since
            this promotion launched.
            <ActionButton
              label="Update library"
              write={() => api('POST /api/promotions/{promotion_id}/update_library', { params })}
            />
          </Row>
        </Alert>
      )}
    </>
  );
}

export function PicturesScreen(): ReactElement {
  return <LibraryScreen library={PICTURES} notice={<Notices />} />;
}

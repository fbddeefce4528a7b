import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { api } from './api';
import styles from './libraries.module.css';
import { type Library, LibraryScreen } from './library-screen';

const PHOTOS: Library = {
  name: 'profile_images',
  title: 'Profile photos',
  lead: 'For people who would rather not show a photo of their own.',
  noun: 'photo',
  imageSize: 'default',
  imageHint: 'It is shown in a circle.',
  fields: [],
  groupOf: () => 'On offer',
  draw: ({ thumbnail }) => (
    <img className={clsx(styles.image, styles.round)} src={thumbnail.url} alt="" loading="lazy" />
  ),
  add: (params, body) =>
    api('POST /api/promotions/{promotion_id}/profile_images', { params, body }),
  change: (params, body) =>
    api('PUT /api/promotions/{promotion_id}/profile_images/{id}', { params, body }),
  remove: (params) => api('DELETE /api/promotions/{promotion_id}/profile_images/{id}', { params }),
};

export function ProfilePhotosScreen(): ReactElement {
  return <LibraryScreen library={PHOTOS} />;
}

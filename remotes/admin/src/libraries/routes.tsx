import type { RouteObject } from '@brushwork/shared/platform';
import { lazyScreen } from '../kit/lazy-screen';

export const libraryRoutes: RouteObject[] = [
  lazyScreen('image_library', () => import('./pictures-screen'), 'PicturesScreen'),
  lazyScreen('frame_library', () => import('./frames-screen'), 'FramesScreen'),
  lazyScreen(
    'profile_photo_library',
    () => import('./profile-photos-screen'),
    'ProfilePhotosScreen',
  ),
];

import type { RouteObject } from '@brushwork/shared/platform';
import { GalleryScreen } from './gallery-screen';

export const routes: RouteObject[] = [{ path: ':filter?', Component: GalleryScreen }];

import { z } from 'zod';
import { defineRoutes } from '../route';
import { one } from './schemas';

const storeLinks = z.object({
  android_app_link: z.string().nullable(),
  ios_app_link: z.string().nullable(),
});
export type StoreLinks = z.infer<typeof storeLinks>;

export const mobileAppRoutes = defineRoutes({
  'GET /api/app-redirect': {
    summary: "The store links of the promotion's mobile app. Both are null unless it is enabled.",
    access: { who: 'anyone' },
    response: one(storeLinks),
  },
});
export type MobileAppRoutes = typeof mobileAppRoutes;

import { z } from 'zod';
import { ROLES } from '../roles';
import { defineRoutes } from '../route';
import { one } from './schemas';

export const uploadedFile = z.object({
  id: z.uuid(),
  url: z.string(),
  width: z.number(),
  height: z.number(),
});
export type UploadedFile = z.infer<typeof uploadedFile>;

export const fileRoutes = defineRoutes({
  'POST /api/files/upload': {
    summary: 'Upload one image as `file`. `resize_to_fit` (default `500x500`) bounds its size.',
    access: { who: ROLES, anyHost: true },
    body: 'multipart',
    response: one(z.object({ files: z.array(uploadedFile) })),
    status: 201,
  },
  'GET /api/files/{id}': {
    summary: 'A stored file',
    access: { who: 'anyone', anyHost: true },
    params: { id: 'file' },
    response: 'file',
  },
});
export type FileRoutes = typeof fileRoutes;

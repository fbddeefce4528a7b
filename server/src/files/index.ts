import { fileRoutes } from '@brushwork/contracts/api/files';
import { z } from 'zod';
import type { Domain } from '../domain';
import { implement } from '../http/route';
import type { Visitor } from '../http/visitor';
import { notFound } from '../platform/errors';
import { type RateLimit, spend } from '../platform/rate-limit';
import { promotionById } from '../promotions/queries';
import { reaches } from '../promotions/reach';
import { fileUrl } from './addresses';
import { cleanImage } from './clean-image';
import { fileKey, findFile, readStored, saveImage } from './files';
import { readImageUpload } from './read-upload';

const UPLOADS: RateLimit = {
  name: 'upload',
  max: 120,
  windowMinutes: 60,
  message: 'You have uploaded a lot of photos.',
};

async function mayRead(id: string, { user }: Visitor): Promise<boolean> {
  const file = await findFile(id);
  if (file?.audience === 'everyone') return true;
  if (!file || !user) return false;
  if (file.owner_id === user.id) return true;
  if (file.audience !== 'promotion' || !file.promotion_id) return false;
  return reaches(user, await promotionById(file.promotion_id));
}

export const filesDomain: Domain = {
  routes: implement(fileRoutes, {
    'POST /api/files/upload': async ({ user, request }) => {
      await spend(UPLOADS, user.id);
      const { bytes, bounds } = await readImageUpload(request);
      const file = await saveImage(await cleanImage(bytes, bounds), {
        audience: 'owner',
        owner_id: user.id,
        promotion_id: user.promotion_id,
      });
      return { data: { files: [{ ...file, url: fileUrl(file.id) }] } };
    },

    'GET /api/files/{id}': async ({ params }) => {
      const file = await findFile(params.id);
      if (!file) throw notFound('File');
      return {
        body: await readStored(fileKey(file.id)),
        contentType: file.content_type,
        immutable: file.audience === 'everyone' ? 'public' : 'private',
      };
    },
  }),

  guards: {
    file: { label: 'File', parse: (text) => z.uuid().safeParse(text).data, allows: mayRead },
  },
};

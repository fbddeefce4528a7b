import { profileRoutes } from '@brushwork/contracts/api/profiles';
import type { Domain } from '../domain';
import { fileUrl } from '../files/addresses';
import { requireOwnerInPerson } from '../http/access';
import { pageOf } from '../http/paging';
import { implement } from '../http/route';
import { presentUser } from '../users/present';
import { changeSettings } from './change-settings';
import { checkField } from './check-field';
import { libraryFor, setPhoto } from './photos';

export const profilesDomain: Domain = {
  routes: implement(profileRoutes, {
    'PUT /api/users/{id}': async (call) => {
      const { email = call.user.email, password } = call.body;
      if (password || email !== call.user.email) requireOwnerInPerson(call);
      return { data: await presentUser(await changeSettings(call, call.body)) };
    },

    'POST /api/users/validate': async (call) => {
      await checkField(call, call.body, call.request.ip);
      return { data: null };
    },

    'PUT /api/users/{id}/photo': async ({ user, body }) => ({
      data: await presentUser(await setPhoto(user.id, body)),
    }),

    'DELETE /api/users/{id}/photo': async ({ user }) => ({
      data: await presentUser(await setPhoto(user.id, null)),
    }),

    'GET /api/profile_images': async (call) => {
      const images = await libraryFor(call.user);
      return pageOf(
        call,
        images.map(({ id, name, file_id }) => ({ id, name, image: { url: fileUrl(file_id) } })),
      );
    },
  }),
};

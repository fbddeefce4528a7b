import { libraryRoutes } from '@brushwork/contracts/api/library';
import type { Domain } from '../domain';
import { implement } from '../http/route';
import { shareByMail } from './share-by-mail';

/** What recipes and tips have in common. */
export const libraryDomain: Domain = {
  routes: implement(libraryRoutes, {
    'POST /api/emails/content': async (call) => {
      await shareByMail(call, call.body);
      return { data: null };
    },
  }),
};

import { organizationRoutes } from '@brushwork/contracts/api/organizations';
import { and, eq, type SQL, sql } from 'drizzle-orm';
import type { AnyPgColumn } from 'drizzle-orm/pg-core';
import { noteForAudit } from '../audit/record';
import type { Domain } from '../domain';
import { pageMeta, pageWindow } from '../http/paging';
import { implement } from '../http/route';
import { db } from '../platform/database/database';
import { folded, hasEveryWord } from '../platform/database/text-search';
import { organizations, resellers } from '../promotions/tables';
import type { UserRecord } from '../users/tables';
import {
  addOrganization,
  changeOrganization,
  findOrganizations,
  organizationById,
} from './organizations';
import { addReseller, findResellers, renameReseller, resellerById } from './resellers';

const matching = (name: AnyPgColumn, search = ''): SQL | undefined =>
  hasEveryWord(folded(sql`${name}`), search);

const readableBy = ({ role, reseller_id }: UserRecord): SQL | undefined =>
  role === 'Master' ? undefined : eq(organizations.reseller_id, reseller_id ?? 0);

function saved<Saved extends { name: string }>(data: Saved): { data: Saved } {
  noteForAudit({ about: data.name });
  return { data };
}

export const organizationsDomain: Domain = {
  routes: implement(organizationRoutes, {
    'GET /api/resellers': async (call) => {
      const wanted = matching(resellers.name, call.query.search);
      return {
        data: await findResellers(wanted, pageWindow(call)),
        meta: pageMeta(call, await db().$count(resellers, wanted)),
      };
    },
    'GET /api/resellers/{id}': async ({ params }) => ({ data: await resellerById(params.id) }),
    'POST /api/resellers': async ({ body }) => saved(await addReseller(body.name)),
    'PUT /api/resellers/{id}': async ({ params, body }) =>
      saved(await renameReseller(params.id, body)),

    'GET /api/organizations': async (call) => {
      const { search, reseller_id } = call.query;
      const wanted = and(
        readableBy(call.user),
        reseller_id ? eq(organizations.reseller_id, reseller_id) : undefined,
        matching(organizations.name, search),
      );
      return {
        data: await findOrganizations(wanted, pageWindow(call)),
        meta: pageMeta(call, await db().$count(organizations, wanted)),
      };
    },
    'GET /api/organizations/{id}': async ({ params, user }) => ({
      data: await organizationById(params.id, readableBy(user)),
    }),
    'POST /api/organizations': async ({ body }) => saved(await addOrganization(body)),
    'PUT /api/organizations/{id}': async ({ params, body }) =>
      saved(await changeOrganization(params.id, body)),
  }),
};

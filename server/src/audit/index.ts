import { auditRoutes } from '@brushwork/contracts/api/audit';
import type { Domain } from '../domain';
import { pageMeta, pageWindow } from '../http/paging';
import { implement } from '../http/route';
import { readAuditEntries } from './read-entries';

export const auditDomain: Domain = {
  routes: implement(auditRoutes, {
    'GET /api/audit_entries': async (call) => {
      const { found, total } = await readAuditEntries(call.query, pageWindow(call));
      return { data: found, meta: pageMeta(call, total) };
    },
  }),
};

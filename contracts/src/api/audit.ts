import { z } from 'zod';
import { FOR_MASTERS } from '../access';
import { defineRoutes } from '../route';
import { id, idText, instant, page, pageQuery, searchText } from './schemas';

const named = z.object({ id, name: z.string() }).nullable();

export const auditEntry = z.object({
  id,
  /** Null once they have been erased, and for what the site did by itself. */
  actor: named,
  actor_role: z.string(),
  /** Whom the actor was impersonating. */
  acting_as: named,
  action: z.string(),
  about: z.string().nullable(),
  about_user: named,
  promotion: named,
  call: z.string(),
  /** The names of the fields that were sent. */
  fields: z.array(z.string()),
  created_at: instant,
});
export type AuditEntry = z.infer<typeof auditEntry>;

export const auditRoutes = defineRoutes({
  'GET /api/audit_entries': {
    summary: 'What staff have done, newest first',
    access: FOR_MASTERS,
    query: z.object({
      search: searchText,
      promotion_id: idText.optional(),
      /** Entries by this person, about them, or made while they were impersonated. */
      user_id: idText.optional(),
      ...pageQuery(20),
    }),
    response: page(auditEntry),
  },
});
export type AuditRoutes = typeof auditRoutes;

import { AsyncLocalStorage } from 'node:async_hooks';
import type { Route } from '../http/route';
import type { Visitor } from '../http/visitor';
import { db, transaction } from '../platform/database/database';
import { auditEntries } from './tables';

/** What a handler knows better than its route's declaration does. */
export type AuditNote = Partial<
  Pick<
    typeof auditEntries.$inferInsert,
    'action' | 'about' | 'about_user_id' | 'promotion_id' | 'fields'
  >
>;

interface AuditedCall extends Visitor {
  params: Record<string, unknown>;
  body: unknown;
}

const notes = new AsyncLocalStorage<AuditNote>();

/** Adds to the entry of the call that is being handled. Outside an audited call it does nothing. */
export function noteForAudit(note: AuditNote): void {
  Object.assign(notes.getStore() ?? {}, note);
}

function timingOf({ key, definition }: Route, call: AuditedCall): 'within' | 'after' | 'never' {
  if (!call.user) return 'never';
  if (definition.audit) return definition.audit;
  if (key.startsWith('GET')) return 'never';
  if (call.impersonatorId) return 'after';
  const { who } = definition.access;
  if (who === 'anyone' || who.includes('User')) return 'never';
  // An upload is read by its handler, and no transaction should wait for a slow connection.
  return typeof definition.body === 'string' ? 'after' : 'within';
}

function promotionIn({ definition }: Route, call: AuditedCall): number | undefined {
  const [name] = Object.entries(definition.params ?? {}).find(([, is]) => is === 'promotion') ?? [];
  return name ? Number(call.params[name]) : call.promotion?.id;
}

function fieldsIn({ definition }: Route, { body }: AuditedCall): string[] {
  if (typeof definition.body !== 'object' || typeof body !== 'object' || !body) return [];
  return Object.keys(body).filter((name) => name !== 'revision');
}

async function addEntry(route: Route, call: AuditedCall, note: AuditNote): Promise<void> {
  const { user, impersonatorId, params } = call;
  if (!user) return;
  await db()
    .insert(auditEntries)
    .values({
      actor_id: impersonatorId ?? user.id,
      actor_role: impersonatorId ? 'Master' : user.role,
      acting_as_id: impersonatorId && user.id,
      promotion_id: promotionIn(route, call),
      call: route.key.replace(/\{(\w+)\}/g, (_, name: string) => String(params[name])),
      action: route.definition.summary,
      fields: fieldsIn(route, call),
      ...note,
    });
}

/** Runs a call's handler, and records it if it is a staff action that succeeded. */
export function audited(
  route: Route,
  call: AuditedCall,
  handle: () => Promise<unknown>,
): Promise<unknown> {
  const timing = timingOf(route, call);
  if (timing === 'never') return handle();

  const handleAndRecord = async (): Promise<unknown> => {
    const note: AuditNote = {};
    const answer = await notes.run(note, handle);
    await addEntry(route, call, note);
    return answer;
  };
  return timing === 'within' ? transaction(handleAndRecord) : handleAndRecord();
}

/** For something that belongs in the log although no member of staff asked for it just then. */
export async function recordEvent(entry: typeof auditEntries.$inferInsert): Promise<void> {
  await db().insert(auditEntries).values(entry);
}

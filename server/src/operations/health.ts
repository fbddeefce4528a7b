import { setTimeout } from 'node:timers/promises';
import { query } from '../platform/database/database';
import { fileStore } from '../platform/file-store';

const TIMEOUT_MS = 3_000;

/** Whether each thing that the site depends on is working. */
export type Health = Record<'database' | 'store' | 'mail', boolean>;

function passes(check: Promise<unknown>): Promise<boolean> {
  const outcome = check.then(
    (result) => result !== false,
    () => false,
  );
  return Promise.race([outcome, setTimeout(TIMEOUT_MS, false, { ref: false })]);
}

/** The mail server is judged by the queue, so that a probe never opens a connection to it. */
async function mailIsMoving(): Promise<boolean> {
  const waiting = `select 1 from pgboss.job where name = 'mail' and state = 'retry' limit 1`;
  return (await query(waiting)).length === 0;
}

async function check(): Promise<Health> {
  const [database, store, mail] = await Promise.all([
    passes(query('select 1')),
    passes(fileStore().check()),
    passes(mailIsMoving()),
  ]);
  return { database, store, mail };
}

let checking: Promise<Health> | undefined;

/** Anyone may ask, so those who ask together share one check. */
export function checkHealth(): Promise<Health> {
  checking ??= check().finally(() => {
    checking = undefined;
  });
  return checking;
}

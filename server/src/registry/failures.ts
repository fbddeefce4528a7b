import type { RemoteRoutes } from '@brushwork/contracts/api/remotes';
import { BUILD_LIMITS } from '@brushwork/contracts/builds';
import { sql } from 'drizzle-orm';
import type { Call } from '../http/route';
import { now } from '../platform/clock';
import { db } from '../platform/database/database';
import { type RateLimit, spend } from '../platform/rate-limit';
import { findManifest } from './builds';
import { lineupFor } from './lineup';
import { remoteFailures } from './tables';

const FAILURE_REPORTS: RateLimit = {
  name: 'remote failures',
  max: 60,
  windowMinutes: 10,
  message: 'Too many failures have been reported.',
};

/** Counts a browser's report. Only real versions have a row, so callers cannot fill the table. */
export async function countFailure(
  call: Call<RemoteRoutes['POST /api/remote_failures']>,
): Promise<void> {
  await spend(FAILURE_REPORTS, call.user?.id ?? call.request.ip);
  const { name, version, kind, message } = call.body;
  const { remotes } = await lineupFor(call);
  const isLive = remotes.some((live) => live.manifest.name === name && live.version === version);
  if (!isLive && !(await findManifest(name, version))) return;

  const last_message = [...message].slice(0, BUILD_LIMITS.failureMessageLength).join('');
  const latest = { last_message, last_at: now() };
  await db()
    .insert(remoteFailures)
    .values({ name, version, kind, count: 1, ...latest })
    .onConflictDoUpdate({
      target: [remoteFailures.name, remoteFailures.version, remoteFailures.kind],
      set: { count: sql`${remoteFailures.count} + 1`, ...latest },
    });
}

import { WALL_LIMITS } from '@brushwork/contracts/wall';
import { conflict, forbidden } from '../platform/errors';
import { type RateLimit, spend } from '../platform/rate-limit';
import type { ReportState } from './columns';
import { type Author, type Judge, rightsOver } from './rights';

const REPORTS: RateLimit = {
  name: 'reports',
  max: WALL_LIMITS.reportsPerDay,
  windowMinutes: 24 * 60,
  message: `You can report ${WALL_LIMITS.reportsPerDay} things a day.`,
};

/**
 * Allows or refuses a report or its undoing, and returns what to save; nothing if it is already so.
 * The caller holds the item's row lock.
 */
export async function decideReport(
  judge: Judge,
  item: ReportState,
  author: Author,
  isFlagged: boolean,
): Promise<ReportState | undefined> {
  if (item.is_flagged === isFlagged) return undefined;
  const rights = rightsOver(judge, item, author);
  const { id } = judge.user;
  const { reported_by } = item;

  if (!isFlagged) {
    if (!rights.unreport) throw forbidden('Only its reporter or a moderator can restore this.');
    return { is_flagged: false, flagged_by: null, reported_by };
  }
  if (reported_by.includes(id)) throw conflict('This was restored after you reported it.');
  if (!rights.report) throw forbidden("You can't report this.");
  await spend(REPORTS, id);
  return { is_flagged: true, flagged_by: id, reported_by: [...reported_by, id] };
}

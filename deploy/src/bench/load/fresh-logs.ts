import type { Entry } from '@brushwork/contracts/api/entries';
import { cookieOf } from '../crowd/crowd';
import { runSql } from '../database';
import type { CrowdSite } from './crowd-server';
import type { Burst, Load } from './fire';
import { type Summary, summarise } from './rounds';

/** How many people log between one person's first log and their second. */
const GAP = 200;

/**
 * Two logs for everyone with a picture who has made none today; one, if it finishes their work.
 * Any stretch of the list is half first logs and half second ones, whatever the size of the crowd.
 */
const POSSIBLE_LOGS = `
  with people as (
    select w.user_id, w.sequence * p.works_point_value - s.total_points > p.entry_points as has_room,
      row_number() over (order by md5(w.user_id::text)) as place
    from promotions p join works w on w.promotion_id = p.id join scores s using (user_id)
    where p.id = $1 and w.completed_on is null and w.painting_id is not null
      and w.user_id not in (select user_id from entry_activities where recorded_on = $2)),
  listed as (
    select user_id, activity_id, row_number() over (partition by user_id) as turn
    from user_activities)
  select user_id, activity_id from people join listed using (user_id)
  where turn = 1 or turn = 2 and has_room order by place + ${GAP} * turn`;

const PAID_TODAY = `
  select count(*)::integer as logs from point_entries where source = 'activity' and recorded_on = $1`;

export interface Logger {
  /** Times a burst of logs, each of which is new. */
  burst: (burst: Burst) => Promise<Summary>;
  /** Throws unless the ledger has gained exactly one row for each log that was sent. */
  checkLedger: () => Promise<void>;
}

export async function freshLogs(site: CrowdSite): Promise<Logger> {
  const { address, databaseUrl, promotion, today } = site;
  const paidToday = async (): Promise<number> =>
    (await runSql<{ logs: number }>(databaseUrl, PAID_TODAY, [today]))[0]?.logs ?? 0;
  const paidBefore = await paidToday();
  const possible = await runSql<{ user_id: number; activity_id: number }>(
    databaseUrl,
    POSSIBLE_LOGS,
    [promotion.id, today],
  );
  let sent = 0;

  const load: Load = {
    address,
    next() {
      const { user_id = 0, activity_id = 0 } = possible[sent++] ?? {};
      return {
        method: 'PUT',
        path: `/api/entries/${today}/activities/${activity_id}`,
        cookie: cookieOf(user_id),
        body: { feels_value: 1 },
        isRight: ({ data }: { data: Entry }) =>
          data.entry_activities.some((log) => log.activity_id === activity_id && log.points > 0),
      };
    },
  };

  return {
    burst(burst) {
      if (sent + burst.requests > possible.length)
        throw new Error('Nobody has a log left to make.');
      return summarise(load, burst);
    },
    async checkLedger() {
      const paid = (await paidToday()) - paidBefore;
      if (paid !== sent) throw new Error(`${sent} logs were sent, but ${paid} were paid for.`);
    },
  };
}

import type { Studio } from '@brushwork/contracts/api/works';
import { lastOpenDay, windowFor } from '../entries/open-days';
import { readEntries } from '../entries/read-entries';
import { onlyRow } from '../platform/database/database';
import type { Member } from '../users/member';
import { presentWorks } from './present';
import { ownWorkDetails } from './read-works';
import { pointsToFinish } from './rules';

export async function readStudio(member: Member): Promise<Studio> {
  const { promotion } = member;
  const rows = await ownWorkDetails(member);
  const { work: current, total } = onlyRow(rows);
  const needed = pointsToFinish({
    sequence: current.sequence,
    total,
    cost: promotion.works_point_value,
  });

  const window = windowFor(member);
  const day = lastOpenDay(window);
  // After logging has ended, an empty canvas is shown only if banked points would finish it.
  const isAbandoned =
    window.today > promotion.logging_ends_on && !current.painting_id && needed > 0;

  return {
    works: await presentWorks(isAbandoned ? rows.slice(1) : rows, member),
    total_points: total,
    points_to_finish: needed,
    entry: day ? onlyRow((await readEntries(member, day, day)).entries) : null,
  };
}

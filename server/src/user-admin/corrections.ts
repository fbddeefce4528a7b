import type { Correction } from '@brushwork/contracts/api/user-admin';
import { noteForAudit } from '../audit/record';
import { earlier, later } from '../calendar/days';
import { invalid } from '../platform/errors';
import { credit, withMemberLock } from '../points/ledger';
import { type Member, todayFor } from '../users/member';
import { currentWork, saveWork } from '../works/progress';

/** A ledger row like any other, dated today or on the program's nearest day. */
export function correctPoints(member: Member, correction: Correction): Promise<void> {
  const { points, reason, client_key } = correction;
  const { starts_on, ends_on } = member.promotion;
  return withMemberLock(member, async ({ total_points }) => {
    const isNew = await credit(member, {
      source: 'correction',
      source_key: client_key,
      recorded_on: later(starts_on, earlier(todayFor(member), ends_on)),
      label: reason,
      points,
    });
    if (isNew && total_points + points < 0) {
      throw invalid(`They have ${total_points}, and can't go below 0.`, 'points');
    }
    const change = points.toLocaleString('en-US', { signDisplay: 'always' });
    noteForAudit({ about: isNew ? change : `${change}, sent again and not counted` });
  });
}

/** Takes the picture off the easel. Their points reveal the next one that they choose. */
export function removeCurrentWork(member: Member): Promise<void> {
  return withMemberLock(member, async () => {
    await saveWork((await currentWork(member)).id, {
      painting_id: null,
      works_image_id: null,
      style_id: null,
      frame_id: null,
      segments_revealed: 0,
      title: '',
      description: '',
    });
  });
}

import type { WorkChanges } from '@brushwork/contracts/api/works';
import { SEGMENTS_PER_WORK } from '@brushwork/contracts/painting';
import { and, eq } from 'drizzle-orm';
import { now } from '../platform/clock';
import { db } from '../platform/database/database';
import { domainEvent } from '../platform/domain-events';
import { conflict, notFound } from '../platform/errors';
import { withMemberLock } from '../points/ledger';
import type { Member } from '../users/member';
import { settleBonus } from './bonuses';
import { chooseFrame, choosePicture, repaint } from './canvas';
import { advanceWork, saveWork, segmentsAvailable } from './progress';
import { type WorkRecord, works } from './tables';

/** A work entered the gallery; again, if it had been taken out. The member's lock is held. */
export const workPosted = domainEvent<{ member: Member; work: WorkRecord }>();

async function ownWork({ user }: Member, id: number): Promise<WorkRecord> {
  const [work] = await db()
    .select()
    .from(works)
    .where(and(eq(works.id, id), eq(works.user_id, user.id)));
  if (!work) throw notFound('Work');
  return work;
}

async function chooseGallery(member: Member, work: WorkRecord, isPublic: boolean): Promise<void> {
  if (!work.completed_on) throw conflict('Finish this work before you post it or keep it private.');
  const saved = await saveWork(work.id, {
    finalised_at: work.finalised_at ?? now(),
    posted_at: isPublic ? (work.posted_at ?? now()) : null,
    segments_revealed: SEGMENTS_PER_WORK,
  });
  if (!work.finalised_at) await settleBonus(member, work.id);
  if (isPublic && !work.posted_at) await workPosted.emit({ member, work: saved });
}

/** Applies all of the changes or, if any is refused, none. */
export function changeWork(member: Member, id: number, changes: WorkChanges): Promise<void> {
  return withMemberLock(member, async ({ total_points }) => {
    const { works_image_id, file_id, aspect, style_id, frame_id, title, description } = changes;
    let work = await ownWork(member, id);

    const changesPicture = Boolean(works_image_id ?? file_id ?? aspect ?? style_id);
    if (changesPicture) work = await choosePicture(member, work, changes);
    if (changesPicture || frame_id) work = await chooseFrame(member, work, frame_id);
    // Points that were banked while the canvas was empty count now.
    if (changesPicture) await advanceWork(member, total_points);

    if (title !== undefined || description !== undefined)
      await saveWork(id, { title, description });

    // It only ever rises here: a slower tab must not make a faster one replay.
    const available = segmentsAvailable(work, total_points, member.promotion.works_point_value);
    const watched = Math.min(changes.segments_revealed ?? 0, available);
    if (watched > work.segments_revealed) await saveWork(id, { segments_revealed: watched });

    if (changes.public_gallery !== undefined) {
      await chooseGallery(member, await ownWork(member, id), changes.public_gallery);
    }
  });
}

export function reprocessWork(member: Member, id: number): Promise<void> {
  return withMemberLock(member, async () => repaint(member, await ownWork(member, id)));
}

export function removeFromGallery(member: Member, id: number): Promise<void> {
  return withMemberLock(member, async () => {
    await saveWork((await ownWork(member, id)).id, { posted_at: null });
  });
}

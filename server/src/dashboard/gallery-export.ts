import { DASHBOARD_LIMITS } from '@brushwork/contracts/dashboard';
import { and, eq, isNull, lt, type SQL } from 'drizzle-orm';
import { DAY_MS } from '../calendar/days';
import type { MailLink } from '../mail/layout';
import { queueMail } from '../mail/queue';
import { now } from '../platform/clock';
import { db, onlyRow, transaction } from '../platform/database/database';
import { conflict, Refusal } from '../platform/errors';
import { fileStore } from '../platform/file-store';
import { enqueue, type Job } from '../platform/jobs';
import { type RateLimit, spend } from '../platform/rate-limit';
import { sign, verify } from '../platform/site-secret';
import { discardStored } from '../privacy/discard';
import { dashboardOrigin } from '../promotions/hosts';
import { type UserRecord, users } from '../users/tables';
import { streamZipOf } from '../works/archive';
import { countGallery, galleryAfter } from './gallery';
import { restoredScope, type Scope, storedScope } from './scope';
import { type GalleryExport, galleryExports } from './tables';

const { galleryExportsPerDay, galleryExportDays, picturesPerZip } = DASHBOARD_LIMITS;
const PURPOSE = 'gallery export';

const EXPORTS: RateLimit = {
  name: 'gallery exports',
  max: galleryExportsPerDay,
  windowMinutes: 24 * 60,
  message: `You can ask for ${galleryExportsPerDay} gallery exports a day.`,
};

const folderOf = (id: number): string => `gallery-exports/${id}`;
const keyOf = (id: number, part: number): string => `${folderOf(id)}/gallery-${part}.zip`;

function linksTo({ id, parts, expires_at }: GalleryExport): MailLink[] {
  return Array.from({ length: parts }, (_, index) => ({
    label: parts === 1 ? 'Download the pictures' : `Download part ${index + 1} of ${parts}`,
    url: `${dashboardOrigin()}/api/gallery_exports/download?token=${sign(PURPOSE, keyOf(id, index + 1), expires_at)}`,
  }));
}

async function mailLinks(finished: GalleryExport, { promotion }: Scope): Promise<void> {
  const [sender] = await db()
    .select()
    .from(users)
    .where(eq(users.id, finished.sender_id ?? 0));
  if (!sender) return;
  const heading = `The ${promotion.program_name} gallery`;
  const outcome =
    finished.parts === 0
      ? 'The gallery was empty by the time your export was made.'
      : `Your export is ready, and is kept for ${galleryExportDays} days. Anyone who has the link can download it.`;
  await queueMail({
    kind: 'personal',
    promotion,
    to: sender.email,
    userId: sender.id,
    content: { subject: heading, heading, paragraphs: [outcome], choices: linksTo(finished) },
  });
}

/** Each run makes one zip, so a restart repeats at most that one. */
export const galleryExportJob: Job<{ id: number; part: number }> = {
  name: 'gallery-export',
  retries: 10,
  retryDelaySeconds: 15,
  expireSeconds: 600,

  async run({ id, part }) {
    const isDue = and(
      eq(galleryExports.id, id),
      eq(galleryExports.parts, part - 1),
      isNull(galleryExports.mailed_at),
    );
    const [request] = await db().select().from(galleryExports).where(isDue);
    if (!request) return;
    const scope = await restoredScope(request);
    const batch = await galleryAfter(scope, request.last_work_id, picturesPerZip);
    const last = batch.at(-1);
    if (last) {
      const named = batch.map((work) => ({
        ...work,
        title: `${work.artist} ${work.title || work.sequence}`,
      }));
      await fileStore().putStream(keyOf(id, part), streamZipOf(named));
    }

    await transaction(async () => {
      const progress = last ? { parts: part, last_work_id: last.id } : { mailed_at: now() };
      const [saved] = await db().update(galleryExports).set(progress).where(isDue).returning();
      if (!saved) return;
      if (last) await enqueue(galleryExportJob, { id, part: part + 1 });
      else await mailLinks(saved, scope);
    });
  },
};

export async function requestGalleryExport(user: UserRecord, scope: Scope): Promise<void> {
  if ((await countGallery(scope)) === 0) throw conflict('Nobody has posted a painting yet.');
  await spend(EXPORTS, user.id);
  const expires_at = new Date(now().getTime() + galleryExportDays * DAY_MS);
  const { id } = onlyRow(
    await db()
      .insert(galleryExports)
      .values({ ...storedScope(scope), sender_id: user.id, expires_at })
      .returning(),
  );
  await enqueue(galleryExportJob, { id, part: 1 });
}

/** The stored zip that a mailed link names. */
export function exportKeyIn(token: string): string {
  const key = verify(PURPOSE, token);
  if (!key) throw new Refusal(410, 'This link has expired. Ask for a new export on the dashboard.');
  return key;
}

function removeExports(which: SQL): Promise<void> {
  return transaction(async () => {
    const gone = await db().delete(galleryExports).where(which).returning();
    await discardStored(gone.map(({ id }) => folderOf(id)));
  });
}

export const removeExpiredExports = (): Promise<void> =>
  removeExports(lt(galleryExports.expires_at, now()));

export const removeExportsOf = (promotionId: number): Promise<void> =>
  removeExports(eq(galleryExports.promotion_id, promotionId));

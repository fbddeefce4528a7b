import { and, eq, ne, sql } from 'drizzle-orm';
import { fileKey, readStored } from '../files/files';
import { db, onlyRow, transaction } from '../platform/database/database';
import { domainEvent } from '../platform/domain-events';
import { fileStore } from '../platform/file-store';
import { enqueue, type Job } from '../platform/jobs';
import { log } from '../platform/log';
import { outputKey, type PaintingOutput } from './outputs';
import { PAINT_TIMEOUT_SECONDS, paintInChild } from './paint-in-child';
import { type PaintingRecord, paintings } from './tables';

const PROGRESS_STEP = 0.1;

export type PaintingInputs = Pick<
  PaintingRecord,
  'source_file_id' | 'aspect' | 'renderer' | 'settings' | 'seed'
>;

/** Emitted outside any transaction, about ten times a painting. */
export const paintingProgressed = domainEvent<{ paintingId: string; fraction: number }>();

/** A painting became ready, or failed for good. */
export const paintingSettled = domainEvent<{ paintingId: string }>();

export async function findPainting(id: string): Promise<PaintingRecord | undefined> {
  return (await db().select().from(paintings).where(eq(paintings.id, id)))[0];
}

function settle(id: string, status: 'ready' | 'failed'): Promise<void> {
  return transaction(async () => {
    await db()
      .update(paintings)
      .set({ status })
      .where(and(eq(paintings.id, id), ne(paintings.status, 'ready')));
    await paintingSettled.emit({ paintingId: id });
  });
}

async function render({ id, source_file_id, ...inputs }: PaintingRecord): Promise<void> {
  let reported = -Infinity;
  const report = (fraction: number): void => {
    if (fraction - reported < PROGRESS_STEP) return;
    reported = fraction;
    paintingProgressed
      .emit({ paintingId: id, fraction })
      .catch((error: unknown) => log.warn({ err: error }, 'Progress could not be reported'));
  };

  const source = await readStored(fileKey(source_file_id));
  const result = await paintInChild({ ...inputs, source }, report);
  const outputs = { ...result, segments: Buffer.from(JSON.stringify(result.segments)) };
  for (const [output, bytes] of Object.entries(outputs)) {
    await fileStore().put(outputKey(id, output as PaintingOutput), bytes);
  }
}

export const paintJob: Job<{ id: string }> = {
  name: 'paint',
  retries: 2,
  retryDelaySeconds: 1,
  expireSeconds: PAINT_TIMEOUT_SECONDS + 30,

  async run({ id }, { isLast }) {
    const painting = await findPainting(id);
    if (painting?.status !== 'painting') return;
    try {
      await render(painting);
    } catch (error) {
      if (isLast) await settle(id, 'failed');
      throw error;
    }
    await settle(id, 'ready');
  },
};

/** Returns the id of the painting of these inputs, and queues it unless it has been painted. */
export function requestPainting(inputs: PaintingInputs): Promise<string> {
  return transaction(async () => {
    const { source_file_id, aspect, renderer, settings, seed, status } = paintings;
    const painting = onlyRow(
      await db()
        .insert(paintings)
        .values(inputs)
        .onConflictDoUpdate({
          target: [source_file_id, aspect, renderer, settings, seed],
          set: { status: sql`case when ${status} = 'ready' then 'ready' else 'painting' end` },
        })
        .returning(),
    );
    // Queued again even if it is waiting already, as that job may have a lower priority.
    if (painting.status !== 'ready') await enqueue(paintJob, { id: painting.id });
    return painting.id;
  });
}

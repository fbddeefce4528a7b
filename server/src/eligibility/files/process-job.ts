import { and, eq, inArray, isNull, type SQL } from 'drizzle-orm';
import { lockForEditing } from '../../editing/revisions';
import { db, transaction } from '../../platform/database/database';
import { enqueue, type Job } from '../../platform/jobs';
import { rosterLock } from '../edit-records';
import { type FileRecord, eligibilityFiles as files } from '../file-tables';
import { eligibilities } from '../tables';
import { missingFrom } from './compare';
import type { PeopleReader } from './read-people';
import { saveBatch } from './save-batch';
import { readerFor, storedBatch } from './stored-rows';

/** After this long a job hands on to a new one, so a shutdown or another import never waits long. */
const TURN_MS = 3_000;

type Run = Pick<FileRecord, 'id' | 'run'>;

function isUnderWay({ id, run }: Run): SQL | undefined {
  return and(eq(files.id, id), eq(files.run, run), eq(files.status, 'processing'));
}

/**
 * Commits some work together with the file's progress. It does nothing and returns false if the run
 * has been canceled, or if another job has taken this step, so that no step is ever taken twice.
 */
function step(
  file: FileRecord,
  batchesDone: number,
  work: (current: FileRecord) => Promise<Partial<FileRecord>>,
): Promise<boolean> {
  return transaction(async () => {
    await lockForEditing(rosterLock(file.promotion_id));
    const [current] = await db()
      .select()
      .from(files)
      .where(and(isUnderWay(file), eq(files.batches_processed, batchesDone)))
      .for('no key update');
    if (!current) return false;
    await db()
      .update(files)
      .set(await work(current))
      .where(eq(files.id, file.id));
    return true;
  });
}

async function processBatch(
  file: FileRecord,
  index: number,
  reader: PeopleReader,
): Promise<boolean> {
  const batch = reader.read(await storedBatch(file, index));
  return step(file, index, async (current) => {
    const done = await saveBatch(file, batch);
    return {
      batches_processed: index + 1,
      added: current.added + done.added,
      changed: current.changed + done.changed,
      unchanged: current.unchanged + done.unchanged,
      rejected: current.rejected + done.rejected,
    };
  });
}

async function removeMissing(file: FileRecord, reader: PeopleReader): Promise<void> {
  for await (const ids of missingFrom(file.promotion_id, reader)) {
    await step(file, file.batches, async ({ removed }) => {
      const gone = await db()
        .delete(eligibilities)
        .where(and(inArray(eligibilities.id, ids), isNull(eligibilities.user_id)))
        .returning({ id: eligibilities.id });
      return { removed: removed + gone.length };
    });
  }
}

async function takeTurn(run: Run): Promise<void> {
  const [file] = await db().select().from(files).where(isUnderWay(run));
  if (!file) return;
  const reader = await readerFor(file);
  for (let index = 0; index < file.batches_processed; index += 1) {
    reader.skip(await storedBatch(file, index));
  }

  const endsAt = performance.now() + TURN_MS;
  for (let index = file.batches_processed; index < file.batches; index += 1) {
    if (performance.now() > endsAt) return enqueue(processRosterJob, run);
    if (!(await processBatch(file, index, reader))) return;
  }
  if (file.remove_missing) await removeMissing(file, reader);
  await step(file, file.batches, async () => ({ status: 'completed' }));
}

export const processRosterJob: Job<Run> = {
  name: 'process-roster',
  retries: 4,
  retryDelaySeconds: 2,
  expireSeconds: 60,
  async run(run, { isLast }) {
    try {
      await takeTurn(run);
    } catch (error) {
      if (isLast) await db().update(files).set({ status: 'failed' }).where(isUnderWay(run));
      throw error;
    }
  },
};

/** A killed server's job would be retried when it expires. This saves the wait. */
export async function resumeRuns(): Promise<void> {
  const runs = await db()
    .select({ id: files.id, run: files.run })
    .from(files)
    .where(eq(files.status, 'processing'));
  for (const run of runs) await enqueue(processRosterJob, run);
}

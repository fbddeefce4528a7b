import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createDatabase, dropDatabase } from '../database';
import type { ServerPlace } from '../server-process';
import type { Crowd, CrowdOf } from './crowd';
import { seedCrowd } from './seed';

/** Lends crowds, each in a copy of the demo. No server may be running on the demo meanwhile. */
export async function withCrowds<Result>(
  demo: ServerPlace,
  work: (crowdOf: CrowdOf) => Promise<Result>,
): Promise<Result> {
  const crowds = new Map<number, Crowd>();
  const cleanUps: (() => Promise<void>)[] = [];

  async function seed(people: number): Promise<Crowd> {
    console.error(`Seeding ${people.toLocaleString('en-US')} participants…`);
    const databaseUrl = await createDatabase(demo.databaseUrl, { isCopy: true });
    cleanUps.push(() => dropDatabase(demo.databaseUrl, databaseUrl));
    const dataDir = await mkdtemp(join(tmpdir(), 'brushwork-bench-'));
    cleanUps.push(() => rm(dataDir, { recursive: true, force: true }));
    await cp(demo.dataDir, dataDir, { recursive: true });
    return seedCrowd({ ...demo, dataDir, databaseUrl }, people);
  }

  try {
    return await work(async (people) => {
      const crowd = crowds.get(people) ?? (await seed(people));
      crowds.set(people, crowd);
      return crowd;
    });
  } finally {
    await Promise.allSettled(cleanUps.map((cleanUp) => cleanUp()));
  }
}

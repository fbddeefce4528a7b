// The server as a process that a test can kill, with one participant in place of the whole demo.
import { fixture } from '@brushwork/contracts/api/demo';
import { eq } from 'drizzle-orm';
import { createFixture } from '../src/demo/fixtures';
import { clearCaches } from '../src/platform/cache';
import { readConfig } from '../src/platform/config';
import { db } from '../src/platform/database/database';
import { once } from '../src/platform/once';
import { promotions } from '../src/promotions/tables';
import { startServer } from '../src/start-server';
import { SERVER_DIR } from './storage';

async function seed() {
  await once('test', async () => {
    const { promotion } = await createFixture(
      fixture.parse({ users: [{ name: 'ann', picture: true, quizzes: 1 }] }),
    );
    // As `demo`, it answers at the bare address.
    await db().update(promotions).set({ subdomain: 'demo' }).where(eq(promotions.id, promotion.id));
    clearCaches();
  });
}

const { port } = await startServer(readConfig(process.env, SERVER_DIR), { seed });
console.log(String(port));

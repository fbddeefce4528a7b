import { fixture } from '@brushwork/contracts/api/demo';
import type { TestProject } from 'vitest/node';
import { createFixture } from '../src/demo/fixtures';
import { drainJobs } from '../src/platform/jobs';
import { startServer } from '../src/start-server';
import { configFor, createStorage, removeStorage, type Storage } from './storage';

declare module 'vitest' {
  interface ProvidedContext {
    template: Storage;
  }
}

/** Migrates, installs the starter set and paints the fixtures' picture once. Each file clones it. */
export default async function setup(project: TestProject): Promise<() => Promise<void>> {
  const template = await createStorage();
  const server = await startServer(configFor(template));
  await createFixture(fixture.parse({ users: [{ name: 'first', picture: true }] }));
  await drainJobs();
  await server.stop();
  project.provide('template', template);
  return () => removeStorage(template);
}

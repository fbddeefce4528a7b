import { once } from 'node:events';
import { mkdir } from 'node:fs/promises';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { domains } from './domains';
import { buildApp } from './http/app';
import { startClock } from './platform/clock';
import { type Config, setConfig } from './platform/config';
import { lockDataFolder } from './platform/data-lock';
import { setDriver } from './platform/database/database';
import type { Driver } from './platform/database/driver';
import { errorCode, StartupError } from './platform/errors';
import { setFileStore } from './platform/file-store';
import { closeJobQueue, openJobQueue, requeueInterruptedJobs, startJobs } from './platform/jobs';
import { loadSiteSecret } from './platform/site-secret';
import { openFileStore } from './platform/stores/open-store';
import { installStarterSet } from './starter/install';
import { startSweeping } from './sweep';

export type ReportProgress = (message: string) => void;

export interface StartOptions {
  report?: ReportProgress;
  /** Runs when everything works, and before the port opens. */
  seed?: (report: ReportProgress) => Promise<void>;
}

export interface RunningServer {
  app: FastifyInstance;
  port: number;
  stop: () => Promise<void>;
}

/** Tries the port before the slow steps, so that a clash is told at once. Port 0 picks a free one. */
async function claimPort({ port, listenAddress }: Config): Promise<number> {
  const probe = createServer();
  try {
    await once(probe.listen(port, listenAddress), 'listening');
  } catch (error) {
    const reason = errorCode(error) === 'EADDRINUSE' ? 'is already in use' : "can't be opened";
    throw new StartupError(`Port ${port} ${reason}. Set PORT to another one.`);
  }
  const address = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  return address.port;
}

async function claimDataFolder(folder: string): Promise<() => void> {
  await mkdir(folder, { recursive: true }).catch((error: unknown) => {
    throw new StartupError(`The data folder ${folder} can't be made (${errorCode(error)}).`);
  });
  return lockDataFolder(folder);
}

async function openDatabase({ databaseUrl, dataDir }: Config): Promise<Driver> {
  // Loaded on demand: a node on PostgreSQL has no use for the embedded database's code.
  return databaseUrl
    ? (await import('./platform/database/postgres')).openPostgres(databaseUrl)
    : (await import('./platform/database/embedded')).openEmbedded(join(dataDir, 'database'));
}

/** Starts the one server of this process. If a step fails, the earlier ones are undone. */
export async function startServer(
  settings: Config,
  { report = () => {}, seed }: StartOptions = {},
): Promise<RunningServer> {
  const cleanUps: (() => unknown)[] = [];
  const stop = async (): Promise<void> => {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  };

  try {
    cleanUps.push(await claimDataFolder(settings.dataDir));
    const port = await claimPort(settings);
    setConfig({ ...settings, port });
    startClock(settings.demo ? settings.demoNow : undefined);
    setFileStore(openFileStore(settings));

    report('Opening the database');
    const driver = await openDatabase(settings);
    cleanUps.push(driver.close);
    setDriver(driver);
    await driver.migrate(join(settings.bundleDir, 'migrations'));
    await loadSiteSecret();

    for (const domain of domains) {
      cleanUps.push(...(domain.listeners ?? []).map((listener) => listener.attach()));
      if (domain.stop) cleanUps.push(domain.stop);
    }
    const jobs = domains.flatMap((domain) => domain.jobs ?? []);
    await openJobQueue(jobs);
    cleanUps.push(closeJobQueue);
    if (!settings.databaseUrl) await requeueInterruptedJobs();

    await installStarterSet(report);
    for (const domain of domains) await domain.start?.();
    startJobs(jobs);
    await seed?.(report);
    cleanUps.push(startSweeping(domains));

    const app = await buildApp(domains);
    cleanUps.push(() => app.close());
    await app.listen({ port, host: settings.listenAddress });
    return { app, port, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

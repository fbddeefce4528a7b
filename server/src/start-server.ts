import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import type { FastifyInstance } from 'fastify';
import { domains } from './domains';
import { buildApp } from './http/app';
import { announceLeaving, finishRequests } from './http/drain';
import { openSocketHub } from './http/socket';
import { startClock } from './platform/clock';
import { type Config, migrationsOf, setConfig } from './platform/config';
import { claimDataFolder } from './platform/data-lock';
import { setDriver } from './platform/database/database';
import { openDatabase } from './platform/database/open-database';
import { errorCode, StartupError } from './platform/errors';
import { setFileStore } from './platform/file-store';
import { keepLeases } from './platform/job-leases';
import {
  closeJobQueue,
  finishJobs,
  openJobQueue,
  requeueInterruptedJobs,
  startJobs,
} from './platform/jobs';
import { log } from './platform/log';
import { loadSiteSecret } from './platform/site-secret';
import { openFileStore, requireWorking } from './platform/stores/open-store';
import { installStarterSet } from './starter/install';
import { startSweeping } from './sweep';

export type ReportProgress = (message: string) => void;

export interface StartOptions {
  report?: ReportProgress;
  /** Runs after the migrations and before anything else uses the data. It throws to refuse it. */
  check?: () => Promise<void>;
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

/** Starts the one server of this process. If a step fails, the earlier ones are undone. */
export async function startServer(
  settings: Config,
  { report = () => {}, check, seed }: StartOptions = {},
): Promise<RunningServer> {
  const cleanUps: (() => unknown)[] = [];
  const stop = async (): Promise<void> => {
    for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
  };

  try {
    const keepsNoState = settings.databaseUrl && settings.s3;
    if (!keepsNoState) cleanUps.push(await claimDataFolder(settings.dataDir));
    const port = await claimPort(settings);
    setConfig({ ...settings, port });
    log.level = settings.logLevel;
    startClock(settings.demo ? settings.demoNow : undefined);
    const store = openFileStore(settings);
    await requireWorking(store, settings);
    setFileStore(store);

    report('Opening the database');
    const driver = await openDatabase(settings);
    cleanUps.push(driver.close);
    setDriver(driver);
    await driver.migrate(migrationsOf(settings));
    await check?.();
    await loadSiteSecret();
    const sockets = await openSocketHub();
    cleanUps.push(sockets.close);
    if (settings.databaseUrl) cleanUps.push(keepLeases());

    for (const domain of domains) {
      cleanUps.push(...(domain.listeners ?? []).map((listener) => listener.attach()));
      if (domain.stop) cleanUps.push(domain.stop);
    }
    const jobs = domains.flatMap((domain) => domain.jobs ?? []);
    cleanUps.push(closeJobQueue);
    await driver.inTurn(async () => {
      await openJobQueue(jobs);
      if (!settings.databaseUrl) await requeueInterruptedJobs();
      await installStarterSet(report);
      for (const domain of domains) await domain.start?.();
    });
    startJobs(jobs);
    await seed?.(report);
    cleanUps.push(startSweeping(domains));

    const app = await buildApp(domains);
    sockets.attach(app.server);
    cleanUps.push(() => Promise.all([finishRequests(app), finishJobs()]), sockets.dismissClients);
    await app.listen({ port, host: settings.listenAddress });
    cleanUps.push(() => announceLeaving(app, settings.shutdownDelaySeconds));
    return { app, port, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

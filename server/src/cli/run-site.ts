import { eq } from 'drizzle-orm';
import { describeDemo } from '../demo/describe';
import { seedDemo } from '../demo/seed';
import { config } from '../platform/config';
import { db } from '../platform/database/database';
import { log } from '../platform/log';
import { dashboardOrigin } from '../promotions/hosts';
import { RELEASE } from '../release';
import { type RunningServer, startServer } from '../start-server';
import { users } from '../users/tables';
import { type Command, report } from './command';
import { holdsDemo, markAsProduction, refuseDemoData, refuseProductionData } from './site-kind';

const STOP_TIMEOUT_MS = 25_000;

async function runUntilStopped(server: RunningServer, announce: () => void): Promise<void> {
  // The listeners stay, because npm and the terminal may each send the signal.
  const signal = new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  announce();
  await signal;
  setTimeout(() => process.exit(1), config().shutdownDelaySeconds * 1000 + STOP_TIMEOUT_MS);
  await server.stop();
}

async function warnOfGaps(): Promise<void> {
  const { databaseUrl, smtpUrl, publicScheme } = config();
  if (!databaseUrl) log.warn('DATABASE_URL is not set. The embedded database is for trials only');
  if (!smtpUrl) log.warn('SMTP_URL is not set, so mail stays in the outbox');
  if (publicScheme === 'http') log.warn('PUBLIC_SCHEME is http, so passwords travel in the clear');
  if (await holdsDemo()) log.warn("The demo's accounts are here, and their password is public");
  if ((await db().$count(users, eq(users.role, 'Master'))) === 0) {
    log.warn('Nobody can sign in yet. Run `brushwork create-master`');
  }
}

export const demo: Command = {
  summary: 'Run a sample site with public accounts, on this machine only',
  mode: 'demo',
  async run({ settings }) {
    const server = await startServer(settings, {
      report,
      check: refuseProductionData,
      seed: seedDemo,
    });
    await runUntilStopped(server, () => console.log(describeDemo()));
  },
};

export const serve: Command = {
  summary: 'Run a real site',
  options: {
    'allow-demo-accounts': { summary: "Start even if the database holds the demo's accounts" },
  },
  mode: 'serve',
  async run({ settings, options }) {
    const server = await startServer(settings, {
      report: (message) => log.info(message),
      async check() {
        if (!options['allow-demo-accounts']) await refuseDemoData();
        await markAsProduction();
      },
    });
    await warnOfGaps();
    const facts = { release: RELEASE, address: settings.listenAddress, port: server.port };
    await runUntilStopped(server, () =>
      log.info(facts, `Brushwork is ready at ${dashboardOrigin()}`),
    );
  },
};

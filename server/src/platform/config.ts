import { resolve } from 'node:path';
import { z } from 'zod';
import { StartupError } from './errors';

export interface Config {
  /** Demo mode seeds sample promotions and opens the calls under `/api/demo`. */
  demo: boolean;
  listenAddress: string;
  port: number;
  dataDir: string;
  /** Without it, the embedded database in the data folder is used. */
  databaseUrl: string | undefined;
  /** Promotions live on subdomains of this. */
  baseDomain: string;
  dashboardHost: string;
  /** Without it, mail stays in the outbox. */
  smtpUrl: string | undefined;
  mailFrom: string;
  /** A CDN in front of the site's `/remotes/` files. */
  assetOrigin: string | undefined;
  /** The dev servers whose builds replace the live ones. `npm run dev` sets it. */
  devBuilds: string[];
  /** The instant at which a demo's clock starts. */
  demoNow: Date | undefined;
  /** The folder that holds `migrations`, `content` and `builds`. */
  bundleDir: string;
}

const PORT_RULE = 'must be a whole number from 0 to 65535';

const environment = z.object({
  PORT: z.coerce
    .number(PORT_RULE)
    .int(PORT_RULE)
    .min(0, PORT_RULE)
    .max(65_535, PORT_RULE)
    .default(3000),
  DATA_DIR: z.string().default('.data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: 'must start with smtp:// or smtps://' })
    .optional(),
  MAIL_FROM: z.string().default('Brushwork <brushwork@localhost>'),
  ASSET_ORIGIN: z
    .url({ protocol: /^https?$/, error: 'must be an http or https address' })
    .transform((address) => new URL(address).origin)
    .optional(),
  DEV_BUILDS: z.string().optional(),
  DEMO_NOW: z
    .union(
      [z.iso.datetime({ offset: true }), z.iso.datetime({ offset: true, precision: -1 })],
      'must be an ISO instant, such as 2027-01-04T09:00:00Z',
    )
    .optional(),
});

export function readConfig(env: NodeJS.ProcessEnv, bundleDir: string): Config {
  const given = Object.fromEntries(Object.entries(env).filter(([, value]) => value !== ''));
  const { data, error } = environment.safeParse(given);
  if (error) {
    const problems = error.issues.map((issue) => `${issue.path.join('.')} ${issue.message}.`);
    throw new StartupError(problems.join('\n'));
  }
  return {
    demo: true,
    listenAddress: '127.0.0.1',
    port: data.PORT,
    dataDir: resolve(data.DATA_DIR),
    databaseUrl: data.DATABASE_URL,
    baseDomain: 'localhost',
    dashboardHost: 'dashboard.localhost',
    smtpUrl: data.SMTP_URL,
    mailFrom: data.MAIL_FROM,
    assetOrigin: data.ASSET_ORIGIN,
    devBuilds: data.DEV_BUILDS?.split(',') ?? [],
    demoNow: data.DEMO_NOW ? new Date(data.DEMO_NOW) : undefined,
    bundleDir,
  };
}

let current: Config | undefined;

export function setConfig(settings: Config): void {
  current = settings;
}

export function config(): Config {
  if (!current) throw new Error('The server has not been started.');
  return current;
}

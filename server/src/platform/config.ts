import { join, resolve } from 'node:path';
import { type Environment, environment, type LOG_LEVELS } from './environment';
import { StartupError } from './errors';

export interface S3Settings {
  /** Amazon's endpoint for the region, unless another is set. */
  endpoint: string;
  bucket: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
  /** Whether the bucket is named in the path, and not in the host. */
  pathStyle: boolean;
}

export interface Config {
  /** Demo mode seeds sample promotions and opens the calls under `/api/demo`. */
  demo: boolean;
  listenAddress: string;
  port: number;
  /** What browsers use. With https, a proxy in front ends TLS. */
  publicScheme: 'http' | 'https';
  /** The port that browsers use. Without it: 443 for https, and `port` for http. */
  publicPort: number | undefined;
  /** The addresses and ranges whose `X-Forwarded-For` is believed. */
  trustedProxies: string[];
  dataDir: string;
  /** Without it, the embedded database in the data folder is used. */
  databaseUrl: string | undefined;
  databasePoolSize: number;
  /** Without it, files are kept in the data folder. */
  s3: S3Settings | undefined;
  /** Promotions live on subdomains of this. */
  baseDomain: string;
  dashboardHost: string;
  /** Without it, mail stays in the outbox. */
  smtpUrl: string | undefined;
  mailFrom: string;
  /** A CDN in front of the site's `/remotes/` files. */
  assetOrigin: string | undefined;
  /** A port of its own for `/metrics`. */
  metricsPort: number | undefined;
  /** The bearer token that `/metrics` asks for. */
  metricsToken: string | undefined;
  logLevel: (typeof LOG_LEVELS)[number];
  /** How long a stopping node goes on serving while `/readyz` says that it is leaving. */
  shutdownDelaySeconds: number;
  /** The dev servers whose builds replace the live ones. `npm run dev` sets it. */
  devBuilds: string[];
  /** The instant at which a demo's clock starts. */
  demoNow: Date | undefined;
  /** The folder that holds `migrations`, `content` and `builds`. */
  bundleDir: string;
}

export const migrationsOf = ({ bundleDir }: Config): string => join(bundleDir, 'migrations');

/** `maintenance` is for commands that open the data and serve nothing, such as a backup. */
export type Mode = 'demo' | 'serve' | 'maintenance';

type Given = Partial<Record<keyof Environment, string>>;

function missingSettings(given: Given, mode: Mode): string[] {
  const serves = mode === 'serve';
  const usesS3 = Boolean(
    given.S3_BUCKET ?? given.S3_ENDPOINT ?? given.S3_ACCESS_KEY_ID ?? given.S3_SECRET_ACCESS_KEY,
  );
  const needs: [name: keyof Environment, needed: boolean, reason: string][] = [
    ['BASE_DOMAIN', serves, 'Promotions live on its subdomains. Example: wellness.example.com'],
    [
      'TRUSTED_PROXIES',
      serves && given.PUBLIC_SCHEME !== 'http',
      'It names the proxy that ends TLS. Example: 127.0.0.1',
    ],
    ['MAIL_FROM', serves && Boolean(given.SMTP_URL), 'Mail sent through SMTP_URL needs a sender.'],
    ['S3_BUCKET', usesS3, 'S3 storage needs it.'],
    ['S3_ACCESS_KEY_ID', usesS3, 'S3 storage needs it.'],
    ['S3_SECRET_ACCESS_KEY', usesS3, 'S3 storage needs it.'],
  ];
  return needs
    .filter(([name, needed]) => needed && !given[name])
    .map(([name, , reason]) => `${name} is not set. ${reason}`);
}

function s3From(settings: Environment): S3Settings | undefined {
  const { S3_BUCKET, S3_ENDPOINT, S3_REGION, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY } = settings;
  if (!S3_BUCKET || !S3_ACCESS_KEY_ID || !S3_SECRET_ACCESS_KEY) return undefined;
  return {
    endpoint: S3_ENDPOINT ?? `https://s3.${S3_REGION}.amazonaws.com`,
    bucket: S3_BUCKET,
    region: S3_REGION,
    accessKeyId: S3_ACCESS_KEY_ID,
    secretAccessKey: S3_SECRET_ACCESS_KEY,
    pathStyle: settings.S3_PATH_STYLE ?? S3_ENDPOINT !== undefined,
  };
}

/** Everyone knows the demo's passwords, so no setting opens it to other machines. */
const DEMO_HOSTS = { LISTEN_ADDRESS: '', BASE_DOMAIN: '', DASHBOARD_HOST: '' };
const NO_DEMO_SETTINGS = { DEMO_NOW: '', DEV_BUILDS: '' };

/** Reads the settings, or names everything that is wrong with them. */
export function readConfig(env: NodeJS.ProcessEnv, bundleDir: string, mode: Mode = 'demo'): Config {
  const demo = mode === 'demo';
  const heeded = Object.entries({ ...env, ...(demo ? DEMO_HOSTS : NO_DEMO_SETTINGS) });
  const given: Given = Object.fromEntries(heeded.filter(([, value]) => value !== ''));
  const { data, error } = environment.safeParse(given);
  const problems = [
    ...missingSettings(given, mode),
    ...(error?.issues.map((issue) => `${issue.path.join('.')} ${issue.message}.`) ?? []),
  ];
  if (!data || problems.length > 0) throw new StartupError([...new Set(problems)].join('\n'));

  const baseDomain = data.BASE_DOMAIN ?? 'localhost';
  return {
    demo,
    listenAddress: data.LISTEN_ADDRESS,
    port: data.PORT,
    publicScheme: data.PUBLIC_SCHEME ?? (demo ? 'http' : 'https'),
    publicPort: data.PUBLIC_PORT,
    trustedProxies: data.TRUSTED_PROXIES,
    dataDir: resolve(data.DATA_DIR),
    databaseUrl: data.DATABASE_URL,
    databasePoolSize: data.DATABASE_POOL_SIZE,
    s3: s3From(data),
    baseDomain,
    dashboardHost: data.DASHBOARD_HOST ?? `dashboard.${baseDomain}`,
    smtpUrl: data.SMTP_URL,
    mailFrom: data.MAIL_FROM,
    assetOrigin: data.ASSET_ORIGIN,
    metricsPort: data.METRICS_PORT,
    metricsToken: data.METRICS_TOKEN,
    logLevel: data.LOG_LEVEL ?? (mode === 'serve' ? 'info' : 'warn'),
    shutdownDelaySeconds: data.SHUTDOWN_DELAY_SECONDS,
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

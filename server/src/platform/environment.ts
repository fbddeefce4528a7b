import { z } from 'zod';

export const LOG_LEVELS = ['silent', 'error', 'warn', 'info', 'debug'] as const;

const HOST_NAME =
  /^(?=.{1,253}$)([a-z\d]([a-z\d-]{0,61}[a-z\d])?\.)*[a-z]([a-z\d-]{0,61}[a-z\d])?$/;
const MIN_TOKEN_LENGTH = 16;

function wholeNumber(min: number, max: number): z.ZodCoercedNumber {
  const rule = `must be a whole number from ${min} to ${max}`;
  return z.coerce.number(rule).int(rule).min(min, rule).max(max, rule);
}

const hostName = z
  .string()
  .toLowerCase()
  .regex(HOST_NAME, 'must be a host name with no scheme or port, such as wellness.example.com');

const webAddress = z.url({ protocol: /^https?$/, error: 'must be an http or https address' });
const ipAddress = z.union([z.ipv4(), z.ipv6()], 'must be an IP address, such as 0.0.0.0');

const proxy = z.union([
  ipAddress,
  z.cidrv4(),
  z.cidrv6(),
  z.enum(['loopback', 'linklocal', 'uniquelocal']),
]);

/** Every setting, under the name of its environment variable. `docs/operations.md` explains each. */
export const environment = z.object({
  BASE_DOMAIN: hostName.optional(),
  DASHBOARD_HOST: hostName.optional(),
  LISTEN_ADDRESS: ipAddress.default('127.0.0.1'),
  PORT: wholeNumber(0, 65_535).default(3000),
  PUBLIC_SCHEME: z.enum(['http', 'https'], 'must be http or https').optional(),
  PUBLIC_PORT: wholeNumber(1, 65_535).optional(),
  TRUSTED_PROXIES: z
    .string()
    .transform((list) => list.split(',').map((entry) => entry.trim()))
    .refine(
      (entries) =>
        entries.every((entry) => proxy.safeParse(entry).success && !entry.endsWith('/0')),
      'must list the addresses or ranges of your proxies, such as 127.0.0.1,10.0.0.0/8',
    )
    .default([]),
  DATA_DIR: z.string().default('.data'),
  DATABASE_URL: z
    .string()
    .regex(/^postgres(ql)?:\/\//, 'must start with postgres://')
    .optional(),
  DATABASE_POOL_SIZE: wholeNumber(4, 500).default(10),
  S3_BUCKET: z.string().optional(),
  S3_ENDPOINT: webAddress.optional(),
  S3_REGION: z.string().default('us-east-1'),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  S3_PATH_STYLE: z.stringbool('must be true or false').optional(),
  SMTP_URL: z
    .url({ protocol: /^smtps?$/, error: 'must start with smtp:// or smtps://' })
    .optional(),
  MAIL_FROM: z
    .string()
    .regex(/^[^\r\n]+@[^\r\n]+$/, 'must hold an address, such as Wellness <wellness@example.com>')
    .default('Brushwork <brushwork@localhost>'),
  ASSET_ORIGIN: webAddress.transform((address) => new URL(address).origin).optional(),
  METRICS_PORT: wholeNumber(1, 65_535).optional(),
  METRICS_TOKEN: z
    .string()
    .min(MIN_TOKEN_LENGTH, `must have at least ${MIN_TOKEN_LENGTH} characters`)
    .optional(),
  LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).optional(),
  SHUTDOWN_DELAY_SECONDS: wholeNumber(0, 60).default(0),
  DEV_BUILDS: z.string().optional(),
  DEMO_NOW: z
    .union(
      [z.iso.datetime({ offset: true }), z.iso.datetime({ offset: true, precision: -1 })],
      'must be an ISO instant, such as 2027-01-04T09:00:00Z',
    )
    .optional(),
});

export type Environment = z.output<typeof environment>;

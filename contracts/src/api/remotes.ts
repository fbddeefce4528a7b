import { z } from 'zod';
import { BUILD_LIMITS } from '../builds';
import { defineRoutes } from '../route';
import { buildName, buildVersion, remoteManifest } from './build-manifest';
import { id, idText, instant, nothing, one, page, pageQuery, text } from './schemas';

const MASTER = { who: ['Master'], anyHost: true } as const;

const subdomain = z.string().regex(/^[a-z0-9-]{1,63}$/, 'Name the promotion by its subdomain.');
const named = { name: buildName };
const chosenVersion = z.object({ version: buildVersion });

/** Where the pointers of a remote, or of the shell, stand. */
export const remoteStatus = z.object({
  name: z.string(),
  /** What everybody gets. Null until a version has been released to all. */
  live_version: z.string().nullable(),
  /** Where a rollback would go. */
  previous_version: z.string().nullable(),
  /** The version that came with the server. */
  shipped_version: z.string().nullable(),
  /** A pinned pointer stays where it is when a server starts. */
  pinned: z.boolean(),
  enabled: z.boolean(),
  staged: z.array(z.object({ promotion: z.string(), version: z.string() })),
});
export type RemoteStatus = z.infer<typeof remoteStatus>;

export const storedVersion = z.object({
  version: z.string(),
  host_contract: z.number(),
  bytes: z.number(),
  published_by: z.string(),
  created_at: instant,
});
export type StoredVersion = z.infer<typeof storedVersion>;

const CHANGE_ACTIONS = [
  'shipped',
  'stored',
  'deployed',
  'released',
  'rolled back',
  'staged',
  'unstaged',
  'switched off',
  'switched on',
  'unpinned',
  'pruned',
  'retired',
  'token made',
  'token revoked',
] as const;

export const remoteChange = z.object({
  id,
  name: z.string(),
  action: z.enum(CHANGE_ACTIONS),
  version: z.string().nullable(),
  /** The promotion or token that it concerned, or the version that was live before. */
  detail: z.string().nullable(),
  actor: z.string(),
  created_at: instant,
});
export type RemoteChange = z.infer<typeof remoteChange>;

export const FAILURE_KINDS = ['contract', 'integrity', 'timeout', 'load', 'render'] as const;

export const remoteFailure = z.object({
  name: z.string(),
  version: z.string(),
  kind: z.enum(FAILURE_KINDS),
  count: z.number(),
  last_message: z.string(),
  last_at: instant,
});
export type RemoteFailure = z.infer<typeof remoteFailure>;

export const deployToken = z.object({
  id,
  /** The one remote, or the shell, that it may publish. */
  name: z.string(),
  label: z.string(),
  created_by: z.string(),
  created_at: instant,
  last_used_at: instant.nullable(),
  revoked_at: instant.nullable(),
});
export type DeployToken = z.infer<typeof deployToken>;

/** It is written into pages and their security policy, so it holds plain characters only. */
const buildAddress = z
  .url()
  .max(300)
  .regex(
    /^https?:\/\/[a-z0-9.-]+(:\d{1,5})?\/([\w~.-]+\/)*$/,
    'An address is that of an http or https folder, and ends in a slash.',
  );

export const composition = z
  .record(
    buildName,
    z.union([chosenVersion, z.object({ address: buildAddress, manifest: remoteManifest })]),
  )
  .refine((choices) => Object.keys(choices).length <= 20, 'Choose 20 builds or fewer.');
export type Composition = z.infer<typeof composition>;

export const remoteRoutes = defineRoutes({
  'GET /api/remotes': {
    summary: 'The shell and every remote, with their live and staged versions',
    access: MASTER,
    response: one(z.array(remoteStatus)),
  },
  'GET /api/remotes/{name}/versions': {
    summary: 'The stored versions, newest first',
    access: MASTER,
    params: named,
    query: z.object(pageQuery(50)),
    response: page(storedVersion),
  },
  'POST /api/remotes/{name}/versions': {
    summary: 'Publish a build, sent as a tar.gz with `Authorization: Bearer <deploy token>`',
    access: { who: 'anyone', anyHost: true, token: 'deploy' },
    params: named,
    query: z
      .object({
        /** Gives it to this promotion only. */
        promotion: subdomain.optional(),
        /** Stores it, and gives it to nobody. */
        hold: z.stringbool().default(false),
      })
      .refine(({ promotion, hold }) => !(promotion && hold), 'Give promotion or hold, not both.'),
    body: 'binary',
    response: one(remoteStatus.extend({ version: z.string() })),
    status: 201,
  },
  'PUT /api/remotes/{name}/live': {
    summary: 'Give a stored version to everybody',
    access: MASTER,
    params: named,
    body: chosenVersion,
    response: one(remoteStatus),
  },
  'POST /api/remotes/{name}/rollback': {
    summary: 'Go back to the version that was live before this one',
    access: MASTER,
    params: named,
    response: one(remoteStatus),
  },
  'PUT /api/remotes/{name}/enabled': {
    summary: 'Switch a remote off or on, for everybody',
    access: MASTER,
    params: named,
    body: z.object({ enabled: z.boolean() }),
    response: one(remoteStatus),
  },
  'DELETE /api/remotes/{name}/pin': {
    summary: 'Follow the version that comes with the server again',
    access: MASTER,
    params: named,
    response: one(remoteStatus),
  },
  'PUT /api/remotes/{name}/staged/{subdomain}': {
    summary: 'Give a stored version to one promotion',
    access: MASTER,
    params: { ...named, subdomain },
    body: chosenVersion,
    response: one(remoteStatus),
  },
  'DELETE /api/remotes/{name}/staged/{subdomain}': {
    summary: 'Give a promotion the live version again',
    access: MASTER,
    params: { ...named, subdomain },
    response: one(remoteStatus),
  },
  'POST /api/remotes/{name}/prune': {
    summary: 'Delete the versions that are not in use, except the newest few',
    access: MASTER,
    params: named,
    body: z.object({ keep: z.number().int().min(0).max(1000).default(5) }),
    response: one(z.object({ pruned: z.array(z.string()) })),
  },
  'POST /api/remotes/{name}/retire': {
    summary: 'Free the prefixes and slots of a remote that is switched off',
    access: MASTER,
    params: named,
    response: one(remoteStatus),
  },
  'GET /api/remote_changes': {
    summary: 'Who changed what, newest first',
    access: MASTER,
    query: z.object({ name: buildName.optional(), ...pageQuery(50) }),
    response: page(remoteChange),
  },
  'GET /api/remote_failures': {
    summary: 'How often each version has failed in browsers, latest first',
    access: MASTER,
    query: z.object({ name: buildName.optional(), ...pageQuery(50) }),
    response: page(remoteFailure),
  },
  'POST /api/remote_failures': {
    summary: 'Report that a remote failed in this browser',
    access: { who: 'anyone', anyHost: true },
    body: z.object({
      name: buildName,
      version: text('Version', 64),
      kind: z.enum(FAILURE_KINDS),
      /** Only its start is kept. */
      message: text('Message', 10 * BUILD_LIMITS.failureMessageLength),
    }),
    response: nothing,
    status: 202,
  },
  'GET /api/deploy_tokens': {
    summary: 'The deploy tokens, newest first, without their secrets',
    access: MASTER,
    query: z.object({ name: buildName.optional(), ...pageQuery(50) }),
    response: page(deployToken),
  },
  'POST /api/deploy_tokens': {
    summary: 'Make a token that publishes one remote. Only this answer holds its secret',
    access: MASTER,
    body: z.object({ name: buildName, label: text('Label', 80).trim().min(1, 'Label required.') }),
    response: one(deployToken.extend({ secret: z.string() })),
    status: 201,
  },
  'DELETE /api/deploy_tokens/{id}': {
    summary: 'Revoke a deploy token',
    access: MASTER,
    params: { id: idText },
    response: one(deployToken),
  },
  'PUT /api/demo/composition': {
    summary: "Choose the builds of the host's fixture promotion, in place of any earlier choice",
    access: { who: 'anyone', demoOnly: true },
    body: z.object({ builds: composition }),
    response: one(z.array(z.object({ name: z.string(), version: z.string() }))),
  },
});
export type RemoteRoutes = typeof remoteRoutes;

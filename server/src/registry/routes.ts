import { remoteRoutes } from '@brushwork/contracts/api/remotes';
import type { FastifyRequest } from 'fastify';
import { implement } from '../http/route';
import type { UserRecord } from '../users/tables';
import { compose } from './composition';
import { countFailure } from './failures';
import { newestFirst } from './lists';
import { getPointer, listStatuses } from './pointers';
import { prune } from './prune';
import { publish } from './publish';
import { readArchive } from './read-archive';
import {
  type Operation,
  release,
  retire,
  rollBack,
  setEnabled,
  stage,
  unpin,
  unstage,
} from './releases';
import { builds, deployTokens, remoteChanges, remoteFailures } from './tables';
import { describeToken, makeToken, presentToken, requireToken, revokeToken } from './tokens';
import { verifyBuild } from './verify-build';

interface NamingCall {
  params: { name: string };
  request: FastifyRequest;
}

function operationBy(actor: string, { params, request }: NamingCall): Operation {
  return {
    name: params.name,
    actor,
    hasCall(call) {
      const [method = '', path = ''] = call.split(' ');
      return request.server.hasRoute({ method, url: path.replace(/\{(\w+)\}/g, ':$1') });
    },
  };
}

const operationOf = (call: NamingCall & { user: UserRecord }): Operation =>
  operationBy(call.user.email, call);

export const routes = implement(remoteRoutes, {
  'GET /api/remotes': async () => ({ data: await listStatuses() }),

  async 'GET /api/remotes/{name}/versions'(call) {
    const { name } = await getPointer(call.params.name);
    const { data, meta } = await newestFirst(call, builds, builds.sequence, name);
    return {
      data: data.map((build) => ({
        ...build,
        host_contract: build.manifest.host_contract,
        created_at: build.created_at.toISOString(),
      })),
      meta,
    };
  },

  async 'POST /api/remotes/{name}/versions'(call) {
    const build = await verifyBuild(await readArchive(call.request.raw));
    // Asked again, since the token may have been revoked while a slow upload ran.
    const operation = operationBy(describeToken(await requireToken(call.request)), call);
    return { data: { ...(await publish(operation, build, call.query)), version: build.version } };
  },

  'PUT /api/remotes/{name}/live': async (call) => ({
    data: await release(operationOf(call), call.body.version),
  }),

  'POST /api/remotes/{name}/rollback': async (call) => ({
    data: await rollBack(operationOf(call)),
  }),

  'PUT /api/remotes/{name}/enabled': async (call) => ({
    data: await setEnabled(operationOf(call), call.body.enabled),
  }),

  'DELETE /api/remotes/{name}/pin': async (call) => ({ data: await unpin(operationOf(call)) }),

  'PUT /api/remotes/{name}/staged/{subdomain}': async (call) => ({
    data: await stage(operationOf(call), call.params.subdomain, call.body.version),
  }),

  'DELETE /api/remotes/{name}/staged/{subdomain}': async (call) => ({
    data: await unstage(operationOf(call), call.params.subdomain),
  }),

  'POST /api/remotes/{name}/prune': async (call) => ({
    data: { pruned: await prune(operationOf(call), call.body.keep) },
  }),

  'POST /api/remotes/{name}/retire': async (call) => ({ data: await retire(operationOf(call)) }),

  async 'GET /api/remote_changes'(call) {
    const { data, meta } = await newestFirst(
      call,
      remoteChanges,
      remoteChanges.id,
      call.query.name,
    );
    return {
      data: data.map((row) => ({ ...row, created_at: row.created_at.toISOString() })),
      meta,
    };
  },

  async 'GET /api/remote_failures'(call) {
    const { name } = call.query;
    const { data, meta } = await newestFirst(call, remoteFailures, remoteFailures.last_at, name);
    return { data: data.map((row) => ({ ...row, last_at: row.last_at.toISOString() })), meta };
  },

  async 'POST /api/remote_failures'(call) {
    await countFailure(call);
    return { data: null };
  },

  async 'GET /api/deploy_tokens'(call) {
    const { data, meta } = await newestFirst(call, deployTokens, deployTokens.id, call.query.name);
    return { data: data.map(presentToken), meta };
  },

  async 'POST /api/deploy_tokens'({ body, user }) {
    const token = await makeToken(body.name, body.label, user.email);
    return { data: { ...presentToken(token), secret: token.secret } };
  },

  'DELETE /api/deploy_tokens/{id}': async ({ params, user }) => ({
    data: presentToken(await revokeToken(params.id, user.email)),
  }),

  'PUT /api/demo/composition': async ({ promotion, body }) => ({
    data: await compose(promotion, body.builds),
  }),
});

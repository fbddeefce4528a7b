import { type OfflineCopy, SERVICE_WORKER_FILE } from '@brushwork/contracts/offline';
import { PARTICIPANT_ROLES } from '@brushwork/contracts/roles';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { enforceRule } from '../http/access';
import { identify } from '../http/visitor';
import { invalid, notFound, signInRequired } from '../platform/errors';
import { readStoredFile } from '../registry/builds';
import type { Lineup } from '../registry/lineup';
import { filesAt, type PageFile } from './html';
import { composePage } from './page';
import { requirePromotionShell } from './promotion-shell';
import { securityPolicy } from './security-policy';

const CODE = /\.(js|css)$/;

function offlineFiles({ shell, remotes }: Lineup): PageFile[] {
  if (!shell) return [];
  const code = [shell, ...remotes.filter(({ manifest }) => manifest.offline)]
    .flatMap(({ base, manifest }) => filesAt(base, manifest.files))
    .filter(({ url }) => CODE.test(url) && !url.endsWith(SERVICE_WORKER_FILE));
  return [...code, ...filesAt(shell.base, shell.manifest.preload)];
}

/** The page and the list of files that a participant's service worker keeps. */
export async function sendOfflineCopy(
  request: FastifyRequest<{ Querystring: { at?: unknown } }>,
  reply: FastifyReply,
): Promise<OfflineCopy> {
  const visitor = await identify(request.headers);
  if (!visitor.user) throw signInRequired();
  enforceRule({ who: PARTICIPANT_ROLES, private: true }, visitor);
  const savedAt = Number(request.query.at || Number.NaN);
  if (!Number.isSafeInteger(savedAt)) throw invalid('Give the time in milliseconds.', 'at');

  const page = await composePage(request, visitor, { savedAt });
  reply.header('cache-control', 'no-store');
  return {
    user_id: visitor.user.id,
    html: page.html,
    security_policy: page.securityPolicy,
    files: offlineFiles(page.lineup),
  };
}

/** A worker controls only the folder that it comes from, so the live shell's is sent from the root. */
export async function sendServiceWorker(
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<Buffer> {
  const { shell } = await requirePromotionShell(request, 'That file');
  const script = await readStoredFile(shell.manifest.name, shell.version, SERVICE_WORKER_FILE);
  if (!script) throw notFound('That file');

  reply
    .type('text/javascript; charset=utf-8')
    .header('cache-control', 'no-cache')
    // A worker's own requests are bound by the policy of its script.
    .header('content-security-policy', securityPolicy(request.headers.host ?? '', []));
  return script;
}

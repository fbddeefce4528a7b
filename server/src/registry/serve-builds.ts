import { extname } from 'node:path';
import { buildName, buildVersion } from '@brushwork/contracts/api/build-manifest';
import { type BuildManifest, MANIFEST_FILE } from '@brushwork/contracts/manifest';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { identify } from '../http/visitor';
import { cached } from '../platform/cache';
import { config } from '../platform/config';
import { notFound } from '../platform/errors';
import { resolveHost } from '../promotions/hosts';
import { findManifest, readStoredFile } from './builds';
import { describeLineup, isPublic, isServedOn, lineupFor } from './lineup';

type FileRequest = FastifyRequest<{ Params: { name: string; version: string; '*': string } }>;

/** A browser won't fetch a hung address again, so a retry asks for the same file under `~2/`. */
const RETRY_ALIAS = /^~\d{1,6}\//;

/** No HTML: a build cannot put a page of its own on the site's origin. */
const CONTENT_TYPES: Record<string, string> = {
  '.js': 'text/javascript; charset=utf-8',
  '.css': 'text/css; charset=utf-8',
  '.json': 'application/json; charset=utf-8',
  '.txt': 'text/plain; charset=utf-8',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.avif': 'image/avif',
  '.woff': 'font/woff',
  '.woff2': 'font/woff2',
};

const ENCODINGS = [
  { name: 'br', suffix: '.br', accepted: /\bbr\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/ },
  { name: 'gzip', suffix: '.gz', accepted: /\bgzip\b(?!\s*;\s*q=0(\.0*)?\s*(,|$))/ },
];

const manifestAt = cached('manifest', (key: string) => {
  const [name = '', version = ''] = key.split('/');
  return findManifest(name, version);
});

async function visibleManifest({
  params,
  headers,
}: FileRequest): Promise<BuildManifest | undefined> {
  const { name, version } = params;
  if (!buildName.safeParse(name).success || !buildVersion.safeParse(version).success) return;
  const manifest = await manifestAt(`${name}/${version}`);
  if (!manifest) return;
  const { assetOrigin } = config();
  const isForCdn = assetOrigin !== undefined && new URL(assetOrigin).host === headers.host;
  if (isForCdn && isPublic(manifest)) return manifest;
  return isServedOn(manifest, (await resolveHost(headers.host ?? '')).host) ? manifest : undefined;
}

async function sendFile(request: FileRequest, reply: FastifyReply): Promise<FastifyReply> {
  const { name, version } = request.params;
  const path = request.params['*'].replace(RETRY_ALIAS, '');
  const manifest = await visibleManifest(request);
  if (!manifest || !(path === MANIFEST_FILE || manifest.files.some((file) => file.path === path))) {
    throw notFound('That file');
  }

  const offered = String(request.headers['accept-encoding']);
  const encodings = ENCODINGS.filter(({ accepted }) => accepted.test(offered));
  for (const encoding of [...encodings, undefined]) {
    const bytes = await readStoredFile(name, version, path + (encoding?.suffix ?? ''));
    if (!bytes) continue;
    if (encoding) reply.header('content-encoding', encoding.name);
    if (isPublic(manifest)) reply.header('access-control-allow-origin', '*');
    const audience = isPublic(manifest) ? 'public' : 'private';
    return reply
      .header('cache-control', `${audience}, max-age=31536000, immutable`)
      .header('vary', 'accept-encoding')
      .type(CONTENT_TYPES[extname(path)] ?? 'application/octet-stream')
      .send(bytes);
  }
  throw notFound('That file');
}

export function serveBuilds(app: FastifyInstance): void {
  app.get('/remotes/:name/:version/*', { compress: false }, sendFile);

  app.get('/registry.json', async (request, reply) => {
    const visitor = await identify({ host: request.headers.host });
    reply.header('cache-control', 'no-store');
    return describeLineup(await lineupFor(visitor));
  });
}

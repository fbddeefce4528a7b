import type { ShellManifest } from '@brushwork/contracts/manifest';
import type { FastifyRequest } from 'fastify';
import { identify } from '../http/visitor';
import { notFound } from '../platform/errors';
import type { PromotionRecord } from '../promotions/queries';
import { type LiveBuild, lineupFor } from '../registry/lineup';

/** For files that only a promotion's host has, and that are the same for all its visitors. */
export async function requirePromotionShell(
  { headers }: FastifyRequest,
  what: string,
): Promise<{ promotion: PromotionRecord; shell: LiveBuild<ShellManifest> }> {
  const visitor = await identify({ host: headers.host });
  const { shell } = await lineupFor(visitor);
  if (!visitor.promotion || !shell) throw notFound(what);
  return { promotion: visitor.promotion, shell };
}

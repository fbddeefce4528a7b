import type { ShellManifest } from '@brushwork/contracts/manifest';
import { APP_ICON_SIZES, appIconFile } from '@brushwork/contracts/offline';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { identify } from '../http/visitor';
import { notFound } from '../platform/errors';
import { type LiveBuild, lineupFor } from '../registry/lineup';

/** The page's ground, so that the splash screen and the status bar run into it. */
const PAPER = '#faf6ef';

interface AppIcon {
  src: string;
  sizes: string;
  type: string;
}

export function appIcons({ base }: LiveBuild<ShellManifest>): AppIcon[] {
  return APP_ICON_SIZES.map((size) => ({
    src: base + appIconFile(size),
    sizes: `${size}x${size}`,
    type: 'image/png',
  }));
}

/** Each promotion installs as an app of its own, under its program's name. */
export async function sendWebManifest(
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<string> {
  const visitor = await identify({ host: request.headers.host });
  const { shell } = await lineupFor(visitor);
  if (!visitor.promotion || !shell) throw notFound('That address');

  reply.type('application/manifest+json; charset=utf-8').header('cache-control', 'no-cache');
  return JSON.stringify({
    id: '/',
    name: visitor.promotion.program_name,
    lang: 'en',
    start_url: '/',
    display: 'standalone',
    background_color: PAPER,
    theme_color: PAPER,
    icons: ['any', 'maskable'].flatMap((purpose) =>
      appIcons(shell).map((icon) => ({ ...icon, purpose })),
    ),
  });
}

import type { ShellManifest } from '@brushwork/contracts/manifest';
import { APP_ICON_SIZES, appIconFile } from '@brushwork/contracts/offline';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { LiveBuild } from '../registry/lineup';
import { requirePromotionShell } from './promotion-shell';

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
  const { promotion, shell } = await requirePromotionShell(request, 'That address');

  reply.type('application/manifest+json; charset=utf-8').header('cache-control', 'no-cache');
  return JSON.stringify({
    id: '/',
    name: promotion.program_name,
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

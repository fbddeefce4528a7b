import type { BootData } from '@brushwork/contracts/boot';
import { CHOICE_COOKIES } from '@brushwork/contracts/cookies';
import type { BuildFile } from '@brushwork/contracts/remote';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { identify, type Visitor } from '../http/visitor';
import { notFound, Refusal } from '../platform/errors';
import { onRequestClock } from '../promotions/preview';
import { describeLineup, isServedOn, lineupFor } from '../registry/lineup';
import { describeSession } from '../sessions/describe';
import { firstScreen, type Screen } from './first-screen';
import { type PageFile, renderPage } from './html';
import { securityPolicy } from './security-policy';

/** The server's own folders, and anything with a file's extension. A script must never get HTML. */
const NOT_A_PAGE = /^\/(api|remotes)(\/|$)|\.[a-z][a-z0-9]{0,11}$/i;

function at(base: string, files: readonly BuildFile[]): PageFile[] {
  return files.map(({ path, integrity }) => ({ url: base + path, integrity }));
}

function filesOf(screen: Screen | undefined, shellBase: string): PageFile[] {
  if (!screen) return [];
  if (!('remote' in screen)) return at(shellBase, screen.files);
  const { entry, integrity, base } = screen.remote;
  return [{ url: entry, integrity }, ...at(base, screen.files)];
}

/** Makes the calls as the visitor. One that fails is left out, and the browser then makes it. */
async function answers(
  { server, headers, ip }: FastifyRequest,
  calls: readonly string[],
): Promise<BootData['responses']> {
  const { host, cookie } = headers;
  const responses: BootData['responses'] = {};
  await Promise.all(
    calls.map(async (call) => {
      const response = await server.inject({
        url: call.replace('GET ', ''),
        headers: { host, ...(cookie && { cookie }) },
        remoteAddress: ip,
      });
      const isJson = String(response.headers['content-type']).startsWith('application/json');
      if (response.statusCode === 200 && isJson) responses[call] = response.json();
    }),
  );
  return responses;
}

async function otherHostPrefixes(visitor: Visitor): Promise<string[]> {
  if (visitor.host === 'unknown') return [];
  const host = visitor.host === 'promotion' ? 'dashboard' : 'promotion';
  const { remotes } = await lineupFor({ ...visitor, host, promotion: null });
  return remotes
    .filter(({ manifest }) => !isServedOn(manifest, visitor.host))
    .flatMap(({ manifest }) => manifest.routes.map(({ prefix }) => prefix));
}

/** The one HTML page, with all that the visitor's first screen needs. */
export async function sendPage(request: FastifyRequest, reply: FastifyReply): Promise<string> {
  const path = request.url.replace(/\?.*/, '');
  if (NOT_A_PAGE.test(path)) throw notFound('That address');

  const visitor = await identify(request.headers);
  const lineup = await lineupFor(visitor);
  const { shell } = lineup;
  if (!shell) throw new Refusal(503, 'This site has no shell yet. Build or deploy one.');

  const session = await onRequestClock(request, visitor, () => describeSession(visitor));
  const registry = describeLineup(lineup);
  const screen = firstScreen(path, session, shell.manifest, registry.remotes);
  const responses = await answers(request, (screen && 'remote' in screen && screen.data) || []);
  const bases = [shell, ...lineup.remotes].map(({ base }) => base);

  reply
    .code(visitor.host === 'unknown' ? 404 : 200)
    .type('text/html; charset=utf-8')
    .header('cache-control', 'no-store')
    .header('content-security-policy', securityPolicy(request.headers.host ?? '', bases));
  return renderPage({
    title: session.promotion?.program_name ?? 'Brushwork',
    icon: shell.base + shell.manifest.icon,
    // In the HTML, because the page's ground is painted before any script has run.
    isHighContrast:
      session.user?.flags.show_high_contrast ??
      !!request.cookies[CHOICE_COOKIES.show_high_contrast],
    initial: at(shell.base, shell.manifest.initial),
    preload: [...filesOf(screen, shell.base), ...at(shell.base, shell.manifest.preload)],
    boot: { session, registry, responses, other_host_prefixes: await otherHostPrefixes(visitor) },
  });
}

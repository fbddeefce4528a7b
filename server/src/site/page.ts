import type { BootData } from '@brushwork/contracts/boot';
import { CHOICE_COOKIES } from '@brushwork/contracts/cookies';
import type { RegistryRoute } from '@brushwork/contracts/remote';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { identify, type Visitor } from '../http/visitor';
import { notFound, Refusal } from '../platform/errors';
import { onRequestClock } from '../promotions/preview';
import { describeLineup, isServedOn, type Lineup, lineupFor } from '../registry/lineup';
import { describeSession } from '../sessions/describe';
import { firstScreen, type Screen } from './first-screen';
import { filesAt, type PageFile, renderPage } from './html';
import { namedFiles } from './named-files';
import { securityPolicy } from './security-policy';
import { appIcons } from './web-manifest';

/** The server's own folders, and anything with a file's extension. A script must never get HTML. */
const NOT_A_PAGE = /^\/(api|remotes)(\/|$)|\.[a-z][a-z0-9]{0,11}$/i;

function remoteRouteOf(screen: Screen | undefined): RegistryRoute | undefined {
  return screen && 'remote' in screen ? screen : undefined;
}

function filesOf(screen: Screen | undefined, shellBase: string): PageFile[] {
  if (!screen) return [];
  if (!('remote' in screen)) return filesAt(shellBase, screen.files);
  const { entry, integrity, base } = screen.remote;
  return [{ url: entry, integrity }, ...filesAt(base, screen.files)];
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

interface Page {
  html: string;
  securityPolicy: string;
  lineup: Lineup;
}

/** A page for an address has all that its first screen needs. One to be saved serves any address. */
export async function composePage(
  request: FastifyRequest,
  visitor: Visitor,
  { path, savedAt }: { path?: string; savedAt?: number },
): Promise<Page> {
  const lineup = await lineupFor(visitor);
  const { shell } = lineup;
  if (!shell) throw new Refusal(503, 'This site has no shell yet. Build or deploy one.');

  const session = await onRequestClock(request, visitor, () => describeSession(visitor));
  const registry = describeLineup(lineup);
  const screen: Screen | undefined = path
    ? firstScreen(path, session, shell.manifest, registry.remotes)
    : undefined;
  const route = remoteRouteOf(screen);
  const responses = await answers(request, route?.data ?? []);
  const other_host_prefixes = await otherHostPrefixes(visitor);
  const bases = [shell, ...lineup.remotes].map(({ base }) => base);

  const html = renderPage({
    title: session.promotion?.program_name ?? 'Brushwork',
    icon: shell.base + shell.manifest.icon,
    appIcon: visitor.promotion ? appIcons(shell)[0]?.src : undefined,
    // In the HTML, because the page's ground is painted before any script has run.
    isHighContrast:
      session.user?.flags.show_high_contrast ??
      !!request.cookies[CHOICE_COOKIES.show_high_contrast],
    initial: filesAt(shell.base, shell.manifest.initial),
    preload: [...filesOf(screen, shell.base), ...filesAt(shell.base, shell.manifest.preload)],
    early: namedFiles(route?.preload ?? [], responses),
    boot: { session, registry, responses, other_host_prefixes, saved_at: savedAt },
  });
  return { html, securityPolicy: securityPolicy(request.headers.host ?? '', bases), lineup };
}

/** The one HTML page. */
export async function sendPage(request: FastifyRequest, reply: FastifyReply): Promise<string> {
  const path = request.url.replace(/\?.*/, '');
  if (NOT_A_PAGE.test(path)) throw notFound('That address');

  const visitor = await identify(request.headers);
  const page = await composePage(request, visitor, { path });
  reply
    .code(visitor.host === 'unknown' ? 404 : 200)
    .type('text/html; charset=utf-8')
    .header('cache-control', 'no-store')
    .header('content-security-policy', page.securityPolicy);
  return page.html;
}

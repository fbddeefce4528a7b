import {
  createBrowserRouter,
  type DataRouter,
  type LoaderFunctionArgs,
  type RouteObject,
  redirect,
  replace,
} from 'react-router-dom';
import { Layout } from '../layout/layout';
import { Crashed } from '../notices/crashed';
import { activeRouter } from './active-router';
import { addressOf, internalAddress } from './addresses';
import { AreaError } from './area-error';
import { AreaOutlet, type AreaStatus, MissingScreen } from './area-outlet';
import { loadAreaRoutes } from './load-area';
import { decideNow } from './site';
import type { Area } from './site-map';

const ROOT_ID = 'root';

/** Turns a refused navigation away before any of its loaders run. */
function guard({ request }: Pick<LoaderFunctionArgs, 'request'>): void {
  const url = new URL(request.url);
  const isInHistory = url.pathname === location.pathname && url.search === location.search;
  // A request has no fragment, but the address to come back to should keep it.
  const decision = decideNow(addressOf(isInHistory ? location : url));
  if (decision.kind === 'redirect') throw (isInHistory ? replace : redirect)(decision.to);
}

function createRouter(): DataRouter {
  const statuses = new Map<Area, AreaStatus>();
  // A match on a splat is what makes the router ask for more routes.
  const anythingElse: RouteObject = { path: '*', element: <MissingScreen statuses={statuses} /> };

  const areaRoute = (area: Area, routes: RouteObject[]): RouteObject => ({
    id: area.prefix,
    path: area.prefix,
    element: <AreaOutlet area={area} statuses={statuses} />,
    errorElement: <AreaError area={area} />,
    children: [...routes, anythingElse],
  });

  const root: RouteObject = {
    id: ROOT_ID,
    path: '/',
    middleware: [guard],
    Component: Layout,
    HydrateFallback: Layout,
    ErrorBoundary: Crashed,
    children: [anythingElse],
  };

  return createBrowserRouter([root], {
    async patchRoutesOnNavigation({ path, patch, signal }) {
      const decision = decideNow(path);
      if (decision.kind !== 'open') return;
      const { area } = decision;
      const status = statuses.get(area);
      // The router may ask twice in one navigation, and a hung remote gets only one wait.
      if (status?.isLoaded || status?.navigation === signal) return;
      try {
        const routes = await loadAreaRoutes(area);
        if (signal.aborted) return;
        patch(ROOT_ID, [areaRoute(area, routes)]);
        statuses.set(area, { isLoaded: true });
      } catch (error) {
        statuses.set(area, { isLoaded: false, error, navigation: signal });
      }
    },
  });
}

/** The address that an old-style `/#/home` link stands for. */
function hashAddress(href: string): string | undefined {
  return internalAddress(new URL(href).hash.slice(1));
}

export function startRouter(): void {
  const address = hashAddress(location.href);
  if (address) history.replaceState(null, '', address);
  activeRouter.start(createRouter);
  window.addEventListener('hashchange', ({ newURL }) => {
    const next = hashAddress(newURL);
    if (next) void activeRouter.get().router.navigate(next, { replace: true });
  });
}

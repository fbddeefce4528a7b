import type { RouteObject } from 'react-router-dom';
import { loadExposed } from '../remotes/loader';
import type { Area } from './site-map';

export async function loadAreaRoutes(area: Area): Promise<RouteObject[]> {
  if ('remote' in area) return loadExposed<RouteObject[]>(area.remote, area, 'routes');
  const screen: { routes: RouteObject[] } = await import(
    /* webpackChunkName: "[request]" */ `../screens/${area.folder}/routes.tsx`
  );
  return screen.routes;
}

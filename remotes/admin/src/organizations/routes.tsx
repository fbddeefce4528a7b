import type { RouteObject } from '@brushwork/shared/platform';
import { PlainFrame } from '../kit/plain-frame';
import { OrganizationsScreen } from './organizations-screen';

export const routes: RouteObject[] = [
  { Component: PlainFrame, children: [{ index: true, Component: OrganizationsScreen }] },
];

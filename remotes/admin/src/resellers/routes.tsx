import type { RouteObject } from '@brushwork/shared/platform';
import { PlainFrame } from '../kit/plain-frame';
import { ResellersScreen } from './resellers-screen';

export const routes: RouteObject[] = [
  { Component: PlainFrame, children: [{ index: true, Component: ResellersScreen }] },
];

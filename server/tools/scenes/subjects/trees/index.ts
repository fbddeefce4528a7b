import type { Scene } from '../../studio/scene';
import { acaciaSunset } from './acacia-sunset';
import { birchWalk } from './birch-walk';
import { cherryBridge } from './cherry-bridge';
import { oldOak } from './old-oak';
import { winterCabin } from './winter-cabin';

export const TREE_SCENES: readonly Scene[] = [
  acaciaSunset,
  birchWalk,
  cherryBridge,
  oldOak,
  winterCabin,
];

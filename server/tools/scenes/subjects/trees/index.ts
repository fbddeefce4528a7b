import type { Scene } from '../../studio/scene';
import { oldOak } from './old-oak';

export const TREE_SCENES: readonly Scene[] = [oldOak];

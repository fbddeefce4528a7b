import type { StarterTip } from './starter-tip';
import { WEEK_1 } from './week-1';
import { WEEK_2 } from './week-2';
import { WEEK_3 } from './week-3';
import { WEEK_4 } from './week-4';
import { WEEK_5 } from './week-5';
import { WEEK_6 } from './week-6';
import { WEEK_7 } from './week-7';
import { WEEK_8 } from './week-8';

export type { StarterTip } from './starter-tip';

/** In program-day order. No tip calls itself the last, as programs differ in length. */
export const STARTER_TIPS: readonly StarterTip[] = [
  ...WEEK_1,
  ...WEEK_2,
  ...WEEK_3,
  ...WEEK_4,
  ...WEEK_5,
  ...WEEK_6,
  ...WEEK_7,
  ...WEEK_8,
];

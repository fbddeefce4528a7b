import type { Work } from '@brushwork/contracts/api/works';
import { type Aspect, CANVAS_SIZES } from '@brushwork/contracts/painting';

export function canvasRatio(aspect: Aspect): number {
  return CANVAS_SIZES[aspect].width / CANVAS_SIZES[aspect].height;
}

export function titleOf(work: Work): string {
  return work.title || work.picture_name || `Untitled No. ${work.sequence}`;
}

/** True from a work's last point until its gallery and bonus choices are both made. */
export function needsFinishing(work: Work): boolean {
  const hasOpenBonus = work.target_work_bonus !== null && !work.flags.made_final_bonus_choice;
  return work.completed && (!work.user_completed || hasOpenBonus);
}

/** The oldest work that waits for its owner, or else the newest. `works` is newest first. */
export function workToAttend(works: readonly Work[]): Work | undefined {
  return works.findLast(needsFinishing) ?? works[0];
}

export type BottomAction = 'quiz' | 'locked' | 'edit' | 'blocked' | 'log' | 'paint' | 'none';

export interface ActivityFacts {
  /** It has a quiz that the participant has not passed. */
  isQuizPending: boolean;
  hasPromotionEnded: boolean;
  isDayLocked: boolean;
  isLogged: boolean;
  /** The day holds the promotion's maximum of activities. */
  isDayFull: boolean;
  isOnList: boolean;
  /** The current work has a picture. */
  hasWork: boolean;
}

/** What the foot of an activity offers for a day: the first of these that applies. */
export function bottomAction(facts: ActivityFacts): BottomAction {
  if (facts.isQuizPending && !facts.hasPromotionEnded) return 'quiz';
  if (facts.isDayLocked) return 'locked';
  if (facts.isLogged) return 'edit';
  if (facts.isDayFull) return 'blocked';
  if (facts.isOnList && facts.hasWork) return 'log';
  if (!facts.hasWork && !facts.isQuizPending) return 'paint';
  return 'none';
}

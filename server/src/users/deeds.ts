import { domainEvent } from '../platform/domain-events';
import type { Member } from './member';

export type DeedKind =
  | 'survey'
  | 'evaluation'
  | 'sent_gift_points'
  | 'wall_posts_created'
  | 'wall_posts_tags'
  | 'recipes_rated'
  | 'tips_shared'
  | 'buddies_added';

export interface Deed {
  member: Member;
  kind: DeedKind;
  /** Names what it was done to, such as a recipe's id. The same deed done again counts once. */
  subject: string | number;
}

/** A member did something that can be counted. A feature emits it in its own transaction. */
export const deedDone = domainEvent<Deed>();

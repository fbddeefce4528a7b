import type { SQL } from 'drizzle-orm';
import { isFriendOf } from '../friends/friends';
import { requireFlag } from '../http/access';
import { isTeammateOf } from '../teams/membership';
import type { Member } from '../users/member';
import { works } from './tables';

export function isByMyFriends({ user, promotion }: Member): SQL {
  requireFlag(promotion, 'is_buddy_feature_displayed');
  return isFriendOf(user.id, works.user_id);
}

/** The viewer's own works count too. None, for a viewer who has no team. */
export function isByMyTeam({ user, promotion }: Member): SQL {
  requireFlag(promotion, 'is_teams_enabled');
  return isTeammateOf(user.id, works.user_id);
}

import { leaderboardRoutes } from '@brushwork/contracts/api/leaderboards';
import { openLeaderboards } from '@brushwork/contracts/leaderboards';
import type { Domain } from '../domain';
import { requireFlag } from '../http/access';
import { implement } from '../http/route';
import { pointsChanged } from '../points/ledger';
import { profileChanged } from '../profiles/events';
import { emailVerified } from '../registration/events';
import { tagsThatHold } from '../sessions/tags';
import { memberJoined } from '../users/create';
import { friendsBoard } from './friends';
import { individualBoard } from './individual';
import { locationBoard } from './location';
import { followPoints, placeMember } from './standings';

/** It comes after the points domain, which opens a new member's score. */
export const leaderboardsDomain: Domain = {
  routes: implement(leaderboardRoutes, {
    'GET /api/promotions/{promotion_id}/leaderboard': (call) => {
      const { friends_of } = call.query;
      const flag = friends_of ? 'is_buddy_feature_displayed' : 'is_show_individual_leaderboard';
      requireFlag(call.promotion, flag);
      return friends_of ? friendsBoard(call, friends_of) : individualBoard(call);
    },
    'GET /api/promotions/{promotion_id}/location_leaderboard': locationBoard,
  }),

  listeners: [
    memberJoined.listener(({ user }) => placeMember(user.id)),
    emailVerified.listener(({ user }) => placeMember(user.id)),
    profileChanged.listener(({ after }) => placeMember(after.id)),
    pointsChanged.listener(followPoints),
  ],

  sessionFacts({ promotion }) {
    const { length } = promotion ? openLeaderboards(promotion.flags) : [];
    return { tags: tagsThatHold({ Leaderboard: length > 0, SeveralLeaderboards: length > 1 }) };
  },
};

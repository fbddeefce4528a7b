import { leaderboardRoutes } from '@brushwork/contracts/api/leaderboards';
import { openLeaderboards } from '@brushwork/contracts/leaderboards';
import type { Domain } from '../domain';
import { implement } from '../http/route';
import { pointsChanged } from '../points/ledger';
import { profileChanged } from '../profiles/events';
import { emailVerified } from '../registration/events';
import { tagsThatHold } from '../sessions/tags';
import { memberJoined } from '../users/create';
import { individualBoard } from './individual';
import { locationBoard } from './location';
import { followPoints, placeMember } from './standings';

/** It comes after the points domain, which opens a new member's score. */
export const leaderboardsDomain: Domain = {
  routes: implement(leaderboardRoutes, {
    'GET /api/promotions/{promotion_id}/leaderboard': individualBoard,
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

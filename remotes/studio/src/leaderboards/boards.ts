import type { CompetitionRoutes } from '@brushwork/contracts/api/competitions';
import type {
  Leaderboard,
  LeaderboardQuery,
  LeaderboardRoutes,
} from '@brushwork/contracts/api/leaderboards';
import type { Promotion } from '@brushwork/contracts/api/promotions';
import { type LeaderboardKey, openLeaderboards } from '@brushwork/contracts/leaderboards';
import { createApi } from '@brushwork/shared/platform';
import { pointsWord } from '@brushwork/shared/ui';

const api = createApi<CompetitionRoutes & LeaderboardRoutes>();

/** Teams can be switched on before a competition is set up. */
const NO_TEAMS: Leaderboard = {
  data: [],
  meta: {
    total_records: 0,
    page: 1,
    page_size: 0,
    truncated: false,
    links: { current: '', next: null, prev: null },
    own_row: null,
  },
};

export interface Board {
  /** The last part of its address. */
  key: LeaderboardKey;
  label: string;
  lead: string;
  scoreLabel: string;
  /** Marks the reader's own row. */
  ownLabel: string;
  load: (query: Partial<LeaderboardQuery>) => Promise<Leaderboard>;
}

/** The promotion's boards, in the order of their tabs. */
export function boardsOf(promotion: Promotion, userId: number): Board[] {
  const params = { promotion_id: promotion.id };
  const competition_id = promotion.current_competition?.id;
  const friends = promotion.friend_label_plural;
  const points = pointsWord(2, promotion);
  const boards: Record<LeaderboardKey, Omit<Board, 'key'>> = {
    individual: {
      label: 'Individual',
      lead: `Total ${points} of everyone who has chosen to appear.`,
      scoreLabel: promotion.point_label_plural,
      ownLabel: 'You',
      load: (query) => api('GET /api/promotions/{promotion_id}/leaderboard', { params, query }),
    },
    team: {
      label: 'Team',
      lead: `Official teams, by their members' average ${points} in the competition.`,
      scoreLabel: 'Average',
      ownLabel: 'Yours',
      load: async (query) =>
        competition_id
          ? api('GET /api/competitions/{competition_id}/leaderboard', {
              params: { competition_id },
              query,
            })
          : NO_TEAMS,
    },
    friends: {
      label: friends,
      lead: `You, and those of your ${friends.toLowerCase()} who have chosen to appear.`,
      scoreLabel: promotion.point_label_plural,
      ownLabel: 'You',
      load: (query) =>
        api('GET /api/promotions/{promotion_id}/leaderboard', {
          params,
          query: { ...query, friends_of: userId },
        }),
    },
    location: {
      label: promotion.location_labels[0] ?? 'Location',
      lead: `Average ${points} for each person, so that size gives no advantage.`,
      scoreLabel: 'Average',
      ownLabel: 'Yours',
      load: (query) =>
        api('GET /api/promotions/{promotion_id}/location_leaderboard', { params, query }),
    },
  };
  return openLeaderboards(promotion.flags).map((key) => ({ key, ...boards[key] }));
}

import type {
  Leaderboard,
  LeaderboardQuery,
  LeaderboardRoutes,
} from '@brushwork/contracts/api/leaderboards';
import type { Promotion } from '@brushwork/contracts/api/promotions';
import { type LeaderboardKey, openLeaderboards } from '@brushwork/contracts/leaderboards';
import { createApi } from '@brushwork/shared/platform';
import { pointsWord } from '../points/points-text';

const api = createApi<LeaderboardRoutes>();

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
export function boardsOf(promotion: Promotion): Board[] {
  const params = { promotion_id: promotion.id };
  const points = pointsWord(2, promotion);
  const boards: Record<LeaderboardKey, Omit<Board, 'key'>> = {
    individual: {
      label: 'Individual',
      lead: `Total ${points} of everyone who has chosen to appear.`,
      scoreLabel: promotion.point_label_plural,
      ownLabel: 'You',
      load: (query) => api('GET /api/promotions/{promotion_id}/leaderboard', { params, query }),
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

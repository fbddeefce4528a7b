import type {
  Leaderboard,
  LeaderboardQuery,
  LeaderboardRow,
} from '@brushwork/contracts/api/leaderboards';
import { bus, keepPreviousData, queryClient, useInfiniteQuery } from '@brushwork/shared/platform';
import type { LoadingQuery } from '../loading/query-fallback';
import type { Board } from './boards';

const BOARDS_KEY = ['studio', 'leaderboards'];

export interface Standings {
  rows: LeaderboardRow[];
  own: LeaderboardRow | null;
  total: number;
}

interface StandingsQuery extends LoadingQuery {
  data: Standings | undefined;
  isPlaceholderData: boolean;
  hasNextPage: boolean;
  isFetchingNextPage: boolean;
  isFetchNextPageError: boolean;
  fetchNextPage: () => unknown;
}

/** Points earned between two requests shift the pages, so a row may arrive twice. */
function joinPages({ pages }: { pages: Leaderboard[] }): Standings {
  const rows = new Map(pages.flatMap(({ data }) => data).map((row) => [row.id, row]));
  const meta = pages.at(-1)?.meta;
  return { rows: [...rows.values()], own: meta?.own_row ?? null, total: meta?.total_records ?? 0 };
}

export function useStandings(board: Board, query: Partial<LeaderboardQuery>): StandingsQuery {
  return useInfiniteQuery({
    queryKey: [...BOARDS_KEY, board.key, query],
    queryFn: ({ pageParam: page }) => board.load({ ...query, page }),
    initialPageParam: 1,
    getNextPageParam: ({ meta }) => (meta.links.next ? meta.page + 1 : undefined),
    select: joinPages,
    placeholderData: keepPreviousData,
    // Coming back to a tab or a filter starts afresh, at its first page.
    gcTime: 0,
  });
}

for (const event of ['points.changed', 'friendships.changed'] as const) {
  bus.subscribe(event, () => void queryClient.invalidateQueries({ queryKey: BOARDS_KEY }));
}

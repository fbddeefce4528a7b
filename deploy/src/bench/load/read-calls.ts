import type { Leaderboard } from '@brushwork/contracts/api/leaderboards';
import type { Feed } from '@brushwork/contracts/api/wall';
import type { Studio } from '@brushwork/contracts/api/works';
import { LEADERBOARD_PAGE_SIZE } from '@brushwork/contracts/leaderboards';
import { WALL_LIMITS } from '@brushwork/contracts/wall';
import { cookieOf } from '../crowd/crowd';
import type { CrowdSite } from './crowd-server';
import { type Call, inTurn, type Load } from './fire';

export type Read = (site: CrowdSite, userId: number) => Pick<Call, 'path' | 'isRight'>;

export const studio: Read = ({ today }, userId) => ({
  path: '/api/studio',
  isRight: ({ data }: { data: Studio }) =>
    data.works[0]?.user.id === userId && data.entry?.recorded_on === today,
});

export const leaderboard: Read = ({ promotion }, userId) => ({
  path: `/api/promotions/${promotion.id}/leaderboard`,
  isRight: ({ data, meta }: Leaderboard) =>
    data.length === LEADERBOARD_PAGE_SIZE &&
    data[0]?.rank === 1 &&
    // Those who opted out have no row.
    (meta.own_row?.id ?? userId) === userId,
});

export const wallPage: Read = () => ({
  path: '/api/posts',
  isRight: ({ data }: Feed) =>
    data.length === WALL_LIMITS.pageSize &&
    data.some(({ posts, likes }) => posts.length > 0 && likes.length > 0),
});

/** Each request is made by the next participant. */
export function readsBy(site: CrowdSite, read: Read): Load {
  const nextUser = inTurn(site.userIds);
  return {
    address: site.address,
    next() {
      const userId = nextUser();
      return { method: 'GET', cookie: cookieOf(userId), ...read(site, userId) };
    },
  };
}

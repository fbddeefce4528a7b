import type { Gift, GiftOffer, GiftRoutes } from '@brushwork/contracts/api/gifts';
import type { Person } from '@brushwork/contracts/api/users';
import type { WorkRoutes } from '@brushwork/contracts/api/works';
import { bus, createApi, queryClient, refreshSession, useQuery } from '@brushwork/shared/platform';
import { refreshWorks } from '../works/queries';

const api = createApi<GiftRoutes & WorkRoutes>();

const GIFTS_KEY = ['studio', 'gifts'] as const;

export function useGifts(): ReturnType<typeof useQuery<Gift[]>> {
  return useQuery({
    queryKey: [...GIFTS_KEY, 'all'],
    queryFn: async () => (await api('GET /api/gifts', { query: {} })).data,
    staleTime: 0,
  });
}

export function useRecipients(): ReturnType<typeof useQuery<Person[]>> {
  return useQuery({
    queryKey: [...GIFTS_KEY, 'recipients'],
    queryFn: async () => (await api('GET /api/gifts/recipients', { query: {} })).data,
    staleTime: 0,
  });
}

function refreshGifts(): Promise<void> {
  return queryClient.invalidateQueries({ queryKey: GIFTS_KEY });
}

/** The socket says this too, but this tab must be right even while the socket is down. */
async function showChoice(): Promise<void> {
  await Promise.all([refreshWorks(), refreshGifts(), refreshSession()]);
}

/** Keeps or declines a bonus, whether earned or given. */
export async function decideBonus(id: number, accept: boolean): Promise<void> {
  const body = { target_work_bonus_id: id };
  if (accept) await api('PUT /api/works/bonus_points/accept', { body });
  else await api('PUT /api/works/bonus_points/decline', { body });
  await showChoice();
}

export async function offerBonus(user_id: number, body: GiftOffer): Promise<void> {
  await api('PUT /api/works/bonus_points/offer/{user_id}', { params: { user_id }, body });
  await showChoice();
}

// The server sends this with each offer and answer, and when friends change.
bus.subscribe('session.changed', () => void refreshGifts());

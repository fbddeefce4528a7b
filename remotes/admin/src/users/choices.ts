import { useQuery } from '@brushwork/shared/platform';
import type { Option } from '../kit/form/fields';
import type { Loading } from '../kit/loaded';
import { locationOptions } from '../locations/options';
import { allResellers, optionsFrom } from '../organizations/queries';
import { api } from './api';

/** What a role's place may be chosen from: locations for a participant, the others for staff. */
export interface Choices {
  locations: Option<number>[];
  resellers: Option<number>[];
  promotions: Option<number>[];
}

async function loadChoices(promotion_id: number | null): Promise<Choices> {
  if (promotion_id) {
    const params = { promotion_id };
    const { data } = await api('GET /api/promotions/{promotion_id}/locations', { params });
    return { locations: locationOptions(data), resellers: [], promotions: [] };
  }
  const [resellers, promotions] = await Promise.all([
    allResellers(),
    api('GET /api/promotions', { query: { page_size: 0 } }),
  ]);
  return {
    locations: [],
    resellers: optionsFrom(resellers),
    promotions: promotions.data.map(({ id, name, organization }) => ({
      value: id,
      label: `${name} (${organization.name})`,
    })),
  };
}

export function useChoices(promotionId: number | null): Loading<Choices> {
  return useQuery({
    queryKey: ['admin', 'user-choices', promotionId],
    queryFn: () => loadChoices(promotionId),
  });
}

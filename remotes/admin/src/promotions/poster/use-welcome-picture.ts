import { useQuery } from '@brushwork/shared/platform';
import { api } from '../queries';

const query = { category: 'welcome', key: 'welcome' };

/** The picture of a promotion's welcome page or, without an id, the starter set's. */
export function useWelcomePicture(promotion_id?: number): string | undefined {
  const welcome = useQuery({
    queryKey: ['admin', 'welcome-picture', promotion_id],
    queryFn: () =>
      promotion_id
        ? api('GET /api/promotions/{promotion_id}/custom_content', {
            params: { promotion_id },
            query,
          })
        : api('GET /api/custom_content', { query }),
  });
  return welcome.data?.data[0]?.image?.url;
}

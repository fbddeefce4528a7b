import { useQuery } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import { api } from '../api';
import { shelfRoutes } from '../reading/shelf-routes';
import { BrowseShelf } from '../shelf/browse-shelf';
import { tipFacts, tipShelf } from './tip-shelf';
import { TipView } from './tip-view';

function AllTips(): ReactElement {
  // Without its categories, the list can still be read and searched.
  const categories = useQuery({
    queryKey: ['library', 'tip categories'],
    queryFn: async () => (await api('GET /api/tips/categories')).data,
  });
  return <BrowseShelf shelf={tipShelf} categories={categories.data ?? []} factsOf={tipFacts} />;
}

export const tipScreens = shelfRoutes(tipShelf, AllTips, (tip) => <TipView tip={tip} />);

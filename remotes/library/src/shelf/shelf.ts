import type { PageMeta } from '@brushwork/contracts/api/schemas';
import { queryClient, usePromotion, useQuery, useTags } from '@brushwork/shared/platform';
import type { Query } from '../loading/loaded';

/** What recipes and tips have in common. */
export interface ShelfItem {
  id: number;
  title: string;
  summary: string;
  image: { url: string } | null;
  favorited: boolean;
}

/** Either kind of item, as the screens that they share see it. Lists hold `Item`. */
export interface Shelf<Item extends ShelfItem = ShelfItem, Whole extends Item = Item> {
  model: 'Recipe' | 'Tip';
  pathOf: (id: number) => string;
  find: (query: {
    category: string;
    search: string;
    page: number;
  }) => Promise<{ data: Item[]; meta: PageMeta }>;
  one: (id: number) => Promise<{ data: Whole }>;
  daily: () => Promise<{ data: Whole }>;
  recent: () => Promise<{ data: Item[] }>;
  recordView: (id: number) => Promise<unknown>;
  setFavorite: (id: number, isOn: boolean) => Promise<{ data: { favorited: boolean } }>;
}

export const listsKey = ({ model }: Shelf): string[] => ['library', model, 'lists'];
const itemsKey = ({ model }: Shelf): string[] => ['library', model, 'items'];

/** Only a participant has favorites, ratings and a history. */
export function useIsParticipant(): boolean {
  return useTags().includes('Participant');
}

export function useItem<Whole extends ShelfItem>(
  shelf: Shelf<ShelfItem, Whole>,
  id: number,
): Query<Whole> {
  return useQuery({
    queryKey: [...itemsKey(shelf), id],
    queryFn: async () => (await shelf.one(id)).data,
  });
}

export function useDaily<Whole extends ShelfItem>(shelf: Shelf<ShelfItem, Whole>): Query<Whole> {
  return useQuery({
    queryKey: [...itemsKey(shelf), 'daily', usePromotion().current_date],
    queryFn: async () => (await shelf.daily()).data,
  });
}

/** Shows a saved change wherever its item is open. Resolves when the lists have caught up. */
export function showChange<Whole extends ShelfItem>(
  shelf: Shelf<ShelfItem, Whole>,
  id: number,
  change: Partial<Whole>,
): Promise<void> {
  queryClient.setQueriesData<Whole>({ queryKey: itemsKey(shelf) }, (item) =>
    item?.id === id ? { ...item, ...change } : undefined,
  );
  return queryClient.invalidateQueries({ queryKey: listsKey(shelf) });
}

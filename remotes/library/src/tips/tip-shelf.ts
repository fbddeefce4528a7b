import type { Tip } from '@brushwork/contracts/api/tips';
import { api } from '../api';
import type { Shelf } from '../shelf/shelf';

export const tipShelf: Shelf<Tip> = {
  model: 'Tip',
  pathOf: (id) => `/tip/${id}`,
  find: (query) => api('GET /api/tips', { query }),
  one: (id) => api('GET /api/tips/{id}', { params: { id } }),
  daily: () => api('GET /api/tips/daily'),
  recent: () => api('GET /api/tips/recent'),
  recordView: (id) => api('POST /api/tips/{id}/views', { params: { id } }),
  setFavorite: (id, isOn) =>
    isOn
      ? api('POST /api/tips/{id}/user_like', { params: { id } })
      : api('DELETE /api/tips/{id}/user_like', { params: { id } }),
};

/** "Day 12 · Gratitude". */
export function tipFacts({ days_from_start, category_title }: Tip): string {
  return [`Day ${days_from_start}`, category_title].filter(Boolean).join(' · ');
}

import type { Client } from './client';
import type { Program } from './program';

/** The Studio's calls, as one participant makes them. */
export function studioOf(program: Program, name: string) {
  const client = program.people[name] as Client;
  const base = `/api/promotions/${program.promotion.id}`;
  const read = async () => (await client.get('/api/studio')).data;

  return {
    client,
    read,
    total: async (): Promise<number> => (await client.get('/api/users/me')).data.total_points,
    current: async () => (await read()).works[0],
    activities: async (query = '') => (await client.get(`${base}/activities${query}`)).data,
    answer: (activity_id: number, answer_idx: number) =>
      client.post(`${base}/activities/check_answer`, { activity_id, answer_idx }),
    log: (day: string, activityId: number, feels_value: number | null = 1) =>
      client.put(`/api/entries/${day}/activities/${activityId}`, { feels_value }),
    unlog: (day: string, activityId: number) =>
      client.delete(`/api/entries/${day}/activities/${activityId}`),

    /** Puts the fixtures' picture on the current work, unless `changes` say otherwise. */
    async choosePicture(changes = {}) {
      const [picture] = (await client.get(`${base}/works_images`)).data;
      const [style] = (await client.get('/api/styles')).data;
      const { id } = (await read()).works[0];
      return client.put(`/api/works/${id}`, {
        works_image_id: picture.id,
        style_id: style.id,
        ...changes,
      });
    },
  };
}

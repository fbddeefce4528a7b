import { activities } from '../../../src/activities/tables';
import { customContent } from '../../../src/content/tables';
import { clearCaches } from '../../../src/platform/cache';
import { db, onlyRow } from '../../../src/platform/database/database';
import { picture } from '../../pictures';
import { anyoneOnItsHost, anyoneWhoWorksWithIt, type SubjectExamples, theOwner } from '../example';
import type { World } from '../world';

async function ownersWorks({ owner }: World) {
  const [current, finished] = (await owner.get('/api/studio')).data.works;
  return { current, finished };
}

const ownersTeam = async ({ owner }: World) => (await owner.get('/api/users/me')).data.team_id;

async function addContent({ promotion }: World['home'], category: string, sequence: number) {
  const key = `ours-${sequence}`;
  const values = { promotion_id: promotion.id, category, key, title: 'Ours alone', sequence };
  const { id } = onlyRow(await db().insert(customContent).values(values).returning());
  clearCaches();
  return id;
}

export const examples: SubjectExamples = {
  promotion: async ({ home }) => [{ id: home.promotion.id, reachableBy: anyoneWhoWorksWithIt }],

  self: async ({ owner }) => [{ id: owner.id, reachableBy: theOwner }],

  own_work: async (world) => [
    { id: (await ownersWorks(world)).finished.id, reachableBy: theOwner },
  ],

  visible_work: async (world) => {
    const { current, finished } = await ownersWorks(world);
    await world.owner.put(`/api/works/${finished.id}`, { public_gallery: true });
    return [
      { id: current.id, reachableBy: theOwner },
      { id: finished.id, reachableBy: anyoneWhoWorksWithIt },
    ];
  },

  activity: async ({ home }) => {
    const values = { promotion_id: home.promotion.id, category: 'movement', name: 'Ours alone' };
    const { id } = onlyRow(await db().insert(activities).values(values).returning());
    clearCaches();
    return [{ id, reachableBy: anyoneOnItsHost }];
  },

  recipe: async ({ owner }) => [
    { id: (await owner.get('/api/recipes/daily')).data.id, reachableBy: () => true },
  ],

  released_tip: async ({ home }) => [
    { id: await addContent(home, 'tips', 0), reachableBy: anyoneOnItsHost },
    { id: await addContent(home, 'tips', 100), reachableBy: () => false },
  ],

  readable_content: async ({ home }) => [
    { id: await addContent(home, 'instruction_pages', 0), reachableBy: anyoneOnItsHost },
    { id: await addContent(home, 'tips', 101), reachableBy: () => false },
  ],

  colleague: async ({ owner }) => [{ id: owner.id, reachableBy: anyoneOnItsHost }],

  own_friendship: async ({ owner, home }) => {
    const request = await owner.post('/api/friendships', { friendee_id: home.people.insider.id });
    return [{ id: request.data.id, reachableBy: theOwner }];
  },

  conversation: async ({ owner, home }) => {
    const body = { members: [home.people.insider.id], message: { content: 'Between us' } };
    return [{ id: (await owner.post('/api/conversations', body)).data.id, reachableBy: theOwner }];
  },

  // Every flag is on, so the wall is for friends only, and only an expert's post reaches everybody.
  post: async ({ callers }) => {
    const poster = callers.find(({ role, on }) => role === 'Poster' && on === 'home');
    const post = await poster.client.post('/api/posts', { content: 'Ours alone' });
    return [{ id: post.data.id, reachableBy: anyoneWhoWorksWithIt }];
  },

  team: async (world) => [{ id: await ownersTeam(world), reachableBy: anyoneOnItsHost }],
  own_team: async (world) => [{ id: await ownersTeam(world), reachableBy: theOwner }],
  led_team: async (world) => [{ id: await ownersTeam(world), reachableBy: theOwner }],

  team_invite: async (world) => {
    const path = `/api/teams/${await ownersTeam(world)}/invites`;
    const invite = await world.owner.post(path, { email: 'guest@example.com' });
    return [{ id: invite.data.id, reachableBy: theOwner }];
  },

  behavior: async ({ owner, home }) => {
    const days = `from=${home.promotion.starts_on}&to=${home.today}`;
    const [{ id }] = (await owner.get(`/api/users/${owner.id}/behaviors?${days}`)).data;
    return [{ id, reachableBy: anyoneOnItsHost }];
  },

  competition: async ({ home }) => [
    { id: home.promotion.current_competition.id, reachableBy: anyoneOnItsHost },
  ],

  file: async ({ owner }) => {
    const upload = await owner.upload(await picture().png().toBuffer());
    return [{ id: upload.data.files[0].id, reachableBy: theOwner }];
  },
};

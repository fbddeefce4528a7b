import { setTimeout } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { DEMO_PASSWORD, demoEmail } from '../../src/demo/accounts';

const HEADERS = { host: 'demo.localhost', origin: 'http://demo.localhost' };

/** Signs in as the demo's participant, and returns what must look the same after any upgrade. */
export async function participantView(app: FastifyInstance) {
  const signIn = await app.inject({
    method: 'POST',
    url: '/api/authenticate',
    headers: HEADERS,
    payload: { email: demoEmail('participant'), password: DEMO_PASSWORD },
  });
  const cookies = Object.fromEntries(signIn.cookies.map(({ name, value }) => [name, value]));
  async function get(url: string) {
    const answer = await app.inject({ url, headers: HEADERS, cookies });
    if (answer.statusCode !== 200) throw new Error(`${url} answered ${answer.body}`);
    return answer;
  }

  const readStudio = async () => (await get('/api/studio')).json().data;
  let studio = await readStudio();
  while (studio.works[0].status === 'painting') studio = await setTimeout(500).then(readStudio);
  const [work] = studio.works;
  return {
    name: signIn.json().data.profile.first_name,
    total_points: studio.total_points,
    work_id: work.id,
    picture_type: (await get(work.outline.url)).headers['content-type'],
  };
}

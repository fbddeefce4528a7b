import { setTimeout } from 'node:timers/promises';
import type { DemoRoutes } from '@brushwork/contracts/api/demo';
import type { RemoteRoutes } from '@brushwork/contracts/api/remotes';
import type { SessionRoutes } from '@brushwork/contracts/api/sessions';
import type { WallRoutes } from '@brushwork/contracts/api/wall';
import type { Work, WorkRoutes } from '@brushwork/contracts/api/works';
import { type SiteClient, siteClient } from '../../site/client';

const POLL_MS = 500;

type Routes = RemoteRoutes & SessionRoutes & WallRoutes & WorkRoutes;

export interface Participant {
  origin: string;
  promotionId: number;
  credentials: { email: string; password: string };
  api: SiteClient<Routes>;
  work: Work;
}

async function watchedWork(api: SiteClient<Routes>): Promise<Work> {
  for (; ; await setTimeout(POLL_MS)) {
    const [work] = (await api('GET /api/studio')).data.works;
    if (work?.status === 'painting') continue;
    if (work?.status !== 'ready') throw new Error("A participant's picture was not painted.");
    const body = { segments_revealed: work.segments_available };
    return (await api('PUT /api/works/{id}', { params: { id: work.id }, body })).data;
  }
}

/** People in a new promotion, each with a picture that is half painted, and nothing logged today. */
export async function newParticipants(site: URL, count: number): Promise<Participant[]> {
  const users = Array.from({ length: count }, (_, index) => ({
    name: `painter${index}`,
    picture: true,
    quizzes: 5,
    logs: 3,
  }));
  const { data } = await siteClient<DemoRoutes>(site)('POST /api/demo/fixtures', {
    body: { day: 17, users },
  });
  const { origin, password, promotion } = data;
  const participants: Participant[] = [];
  for (const { email } of data.users) {
    const api = siteClient<Routes>(new URL(origin));
    const credentials = { email, password };
    await api('POST /api/authenticate', { body: credentials });
    const work = await watchedWork(api);
    participants.push({ origin, promotionId: promotion.id, credentials, api, work });
  }
  return participants;
}

import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import type { WallRoutes } from '@brushwork/contracts/api/wall';
import { SOCKET_PATH } from '@brushwork/contracts/events';
import type { PostHint } from '@brushwork/contracts/wall';
import { siteClient } from '../../site/client';
import { cookieOf, LARGE } from '../crowd/crowd';
import { type Audience, withAudience } from './audience';
import { withBareServer } from './bare/bare';
import { type CrowdSite, withCrowdServer } from './crowd-server';
import { inTurn } from './fire';
import { counted, type LoadBenchmark } from './load-benchmark';
import { interleave, median, percentile } from './rounds';

const SOCKETS = 5_000;
const ROUNDS = { warmUps: 10, rounds: 31 };
const REST_MS = 100;

/** From the start of the request until 99% of the sockets have heard of the post that it made. */
async function reach(audience: Audience, post: () => Promise<number>): Promise<number> {
  await setTimeout(REST_MS);
  const started = performance.now();
  const [hearings, postId] = await Promise.all([audience.nextPost(), post()]);
  if (hearings.some((heard) => heard.postId !== postId)) throw new Error('The hint was wrong.');
  return percentile(
    hearings.map(({ at }) => at - started),
    0.99,
  );
}

function productPoster({ address, userIds }: CrowdSite): () => Promise<number> {
  const nextAuthor = inTurn(userIds);
  return async () => {
    const api = siteClient<WallRoutes>(address, undefined, cookieOf(nextAuthor()));
    const body = { content: 'Took the **long** way to work today.', client_key: randomUUID() };
    return (await api('POST /api/posts', { body })).data.id;
  };
}

function barePoster(address: URL): () => Promise<number> {
  const hint: PostHint = { post_id: 10_000, wallable_type: 'Promotion', wallable_id: 1 };
  return async () => {
    hint.post_id += 1;
    const answer = await fetch(new URL('/broadcast', address), {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(hint),
    });
    await answer.text();
    return hint.post_id;
  };
}

function timeBoth(
  site: CrowdSite,
  bareAddress: URL,
): Promise<Record<'product' | 'bare', number[]>> {
  const cookies = site.userIds.slice(0, SOCKETS).map(cookieOf);
  const [postToProduct, postToBare] = [productPoster(site), barePoster(bareAddress)];
  return withAudience(new URL(SOCKET_PATH, site.address), cookies, (product) =>
    withAudience(new URL('/socket.io', bareAddress), cookies, (bare) =>
      interleave(ROUNDS, {
        product: () => reach(product, postToProduct),
        bare: () => reach(bare, postToBare),
      }),
    ),
  );
}

export const broadcast: LoadBenchmark = {
  name: 'broadcast',
  summary: `a post reaches ${counted(SOCKETS)} open sockets`,

  async run(crowdOf) {
    const crowd = await crowdOf(LARGE);
    const { product, bare } = await withCrowdServer(crowd, (site) =>
      withBareServer(crowd, (address) => timeBoth(site, address)),
    );
    return [
      {
        label: 'p99',
        value: median(product),
        unit: 'ms',
        baseline: { label: 'bare', value: median(bare) },
        target: { atMostTimes: 1.5 },
      },
    ];
  },
};

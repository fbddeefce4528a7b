import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Benchmark } from '../benchmark';
import type { Figure, Target, Unit } from '../figure';
import { withChromium } from './chromium';
import { type FirstVisit, firstVisit } from './first-visit';
import { librariesAloneBytes } from './libraries-alone';
import { buildOneBundle } from './one-bundle';
import { newParticipants, type Participant } from './participants';
import { medianOf, runCount } from './runs';
import { serveOneBundle } from './serve-one-bundle';

const POSTS = 20;

interface Side {
  participant: Participant;
  visits: FirstVisit[];
}

async function newSide(site: URL): Promise<Side> {
  const [participant] = await newParticipants(site, 1);
  if (!participant) throw new Error('The promotion has no participant.');
  for (let day = 1; day <= POSTS; day += 1) {
    const content = `Day ${day}: a walk by the river before work, and a few more strokes of paint.`;
    await participant.api('POST /api/posts', { body: { content } });
  }
  return { participant, visits: [] };
}

function figuresOf(federated: FirstVisit[], bundled: FirstVisit[], libraries: number): Figure[] {
  const compared = (label: string, name: keyof FirstVisit, unit: Unit, target: Target): Figure => ({
    label,
    value: medianOf(federated, name),
    unit,
    baseline: { label: 'one bundle', value: medianOf(bundled, name) },
    target,
  });
  return [
    compared('largest paint', 'paint', 'ms', { atMostTimes: 1.15 }),
    compared('request rounds until then', 'rounds', 'rounds', { atMost: 3 }),
    {
      label: 'JavaScript until then',
      value: medianOf(federated, 'scriptBytes') / 1000,
      unit: 'KB',
      baseline: { label: 'libraries alone', value: libraries / 1000 },
      target: { atMost: 210 },
    },
    compared('paint on the canvas', 'painting', 'ms', { atMostTimes: 1.15 }),
    compared('first click to the wall', 'click', 'ms', { atMostMore: 50 }),
  ];
}

export const pageLoad: Benchmark = {
  name: 'page-load',
  summary: 'open /home on a slow phone with nothing cached, then click into another remote',

  run: ({ address, buildDir }) =>
    withChromium(async (browser) => {
      const runs = runCount();
      const federated = await newSide(address);
      const bundled = await newSide(address);
      const scratch = await mkdtemp(join(tmpdir(), 'brushwork-baseline-'));
      try {
        await serveOneBundle(address, bundled.participant, await buildOneBundle(buildDir, scratch));
        const libraries = await librariesAloneBytes(scratch);
        for (let run = 0; run <= runs; run += 1) {
          const sides = run % 2 === 0 ? [federated, bundled] : [bundled, federated];
          for (const { participant, visits } of sides) {
            const visit = await firstVisit(browser, participant);
            if (run > 0) visits.push(visit);
          }
        }
        return figuresOf(federated.visits, bundled.visits, libraries);
      } finally {
        await rm(scratch, { recursive: true, force: true });
      }
    }),
};

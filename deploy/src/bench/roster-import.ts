import { setTimeout } from 'node:timers/promises';
import type { EligibilityFileRoutes } from '@brushwork/contracts/api/eligibility-files';
import { newProgram } from './bench-site';
import type { Benchmark } from './benchmark';
import { measure } from './measure';
import { asCsv, asXlsx, OFFICES, rosterRows } from './roster-files';

const PEOPLE = 100_000;
const POLL_MS = 200;

function rosterImport(
  ending: string,
  write: (rows: string[][]) => Buffer | Promise<Buffer>,
): Benchmark {
  return {
    name: `roster-${ending}`,
    summary: `upload, preview and process a .${ending} roster of ${PEOPLE.toLocaleString('en-US')} people`,
    async run(site) {
      const { promotion, api } = await newProgram<EligibilityFileRoutes>(site);
      await site.sql('insert into locations (promotion_id, name) select $1, unnest($2::text[])', [
        promotion.id,
        OFFICES,
      ]);
      const body = new FormData();
      body.set('file', new Blob([await write(rosterRows(PEOPLE))]), `roster.${ending}`);

      const figures = await measure(site, { seconds: 30, megabytes: 200 }, async () => {
        const { data } = await api('POST /api/promotions/{id}/eligibility_files', {
          params: { id: promotion.id },
          body,
        });
        const params = { id: data.id };
        await api('GET /api/eligibility_files/{id}/preview', { params });
        let file = await api('POST /api/eligibility_files/{id}/process', { params });
        while (file.data.status === 'processing') {
          await setTimeout(POLL_MS);
          file = await api('POST /api/eligibility_files/{id}/processing_status', { params });
        }
      });

      const [saved] = await site.sql<{ people: number }>(
        'select count(location_id)::integer as people from eligibilities where promotion_id = $1',
        [promotion.id],
      );
      if (saved?.people !== PEOPLE) throw new Error(`Only ${saved?.people} people were imported.`);
      return figures;
    },
  };
}

export const rosterImports: Benchmark[] = [
  rosterImport('csv', asCsv),
  rosterImport('xlsx', asXlsx),
];

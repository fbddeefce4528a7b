import { eligibilityFileRoutes } from '@brushwork/contracts/api/eligibility-files';
import { desc, eq } from 'drizzle-orm';
import { noteForAudit } from '../../audit/record';
import { storedDownload } from '../../files/stored-download';
import { pageOf } from '../../http/paging';
import { implement, type Route } from '../../http/route';
import { db } from '../../platform/database/database';
import { readSpreadsheetUpload } from '../../spreadsheets/read-upload';
import { eligibilityFiles } from '../file-tables';
import {
  cancelProcessing,
  deleteFile,
  fileById,
  presentFile,
  requireLayout,
  setLayout,
  startProcessing,
} from './manage';
import { previewFile } from './preview';
import { firstRejections, rejectedRowsCsv } from './rejected-rows';
import { originalKey, topRowsOf } from './stored-rows';
import { addFile } from './upload';

export const fileRoutes: Route[] = implement(eligibilityFileRoutes, {
  'GET /api/promotions/{id}/eligibility_files': async (call) => {
    const files = await db()
      .select()
      .from(eligibilityFiles)
      .where(eq(eligibilityFiles.promotion_id, call.params.id))
      .orderBy(desc(eligibilityFiles.id));
    return pageOf(call, files.map(presentFile));
  },

  'POST /api/promotions/{id}/eligibility_files': async (call) => {
    const file = await addFile(call.params.id, await readSpreadsheetUpload(call));
    noteForAudit({ about: file.filename });
    return { data: presentFile(file) };
  },

  'GET /api/eligibility_files/{id}': async ({ params }) => {
    const file = await fileById(params.id);
    const top_rows = await topRowsOf(file);
    return { data: { ...presentFile(file), top_rows, problems: await firstRejections(file) } };
  },

  'PUT /api/eligibility_files/{id}': async ({ params, body: { revision, ...layout } }) => ({
    data: presentFile(await setLayout(params.id, layout, revision)),
  }),

  'DELETE /api/eligibility_files/{id}': async ({ params }) => {
    await deleteFile(params.id);
    return { data: null };
  },

  'GET /api/eligibility_files/{id}/download': async (call) => {
    const { folder, filename } = await fileById(call.params.id);
    const details = { contentType: 'application/octet-stream', fileName: filename };
    return storedDownload(call, originalKey(folder), details);
  },

  'GET /api/eligibility_files/{id}/preview': async ({ params }) => {
    const file = await fileById(params.id);
    requireLayout(file);
    return { data: await previewFile(file) };
  },

  'GET /api/eligibility_files/{id}/rejected_rows': async ({ params, query }) => {
    const file = await fileById(params.id);
    requireLayout(file);
    return rejectedRowsCsv(file, query.preview || file.status === 'new');
  },

  'POST /api/eligibility_files/{id}/process': async ({ params, body }) => ({
    data: presentFile(await startProcessing(params.id, body ?? {})),
  }),

  'POST /api/eligibility_files/{id}/processing_status': async ({ params }) => ({
    data: presentFile(await fileById(params.id)),
  }),

  'POST /api/eligibility_files/{id}/cancel': async ({ params }) => ({
    data: presentFile(await cancelProcessing(params.id)),
  }),
});

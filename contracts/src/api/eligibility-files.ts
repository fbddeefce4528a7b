import { z } from 'zod';
import { FOR_COORDINATORS_AND_ABOVE } from '../access';
import { FILE_STATUSES, ROSTER_FIELDS } from '../eligibility';
import { defineRoutes } from '../route';
import { id, instant, nothing, one, page, pageQuery, revision } from './schemas';
import { columnIndex, headerLine, rowProblem, sheetRow } from './spreadsheets';

/** Where a file keeps what. A field with no column is left as it is on the roster. */
export const rosterLayout = z.object({
  header_line: headerLine,
  columns: z.partialRecord(z.enum(ROSTER_FIELDS), columnIndex),
});
export type RosterLayout = z.infer<typeof rosterLayout>;

const tally = z.object({
  added: z.number(),
  changed: z.number(),
  unchanged: z.number(),
  rejected: z.number(),
});
export type RosterTally = z.infer<typeof tally>;

export const eligibilityFile = z.object({
  id,
  promotion_id: id,
  filename: z.string(),
  status: z.enum(FILE_STATUSES),
  total_rows: z.number(),
  rows_processed: z.number(),
  created_at: instant,
  layout: rosterLayout,
  /** Why the layout is only a guess. It must be saved before the file can be processed. */
  question: z.string().nullable(),
  /** What had to be assumed in reading it. */
  notes: z.array(z.string()),
  /** What its latest run has done. */
  ...tally.shape,
  removed: z.number(),
  revision,
});
export type EligibilityFile = z.infer<typeof eligibilityFile>;

export const eligibilityFileDetails = eligibilityFile.extend({
  top_rows: z.array(sheetRow),
  /** The first rows that its latest run rejected. */
  problems: z.array(rowProblem),
});
export type EligibilityFileDetails = z.infer<typeof eligibilityFileDetails>;

export const rosterChange = z.object({
  line: z.number(),
  identifier: z.string(),
  is_new: z.boolean(),
  fields: z.array(z.object({ name: z.string(), from: z.string(), to: z.string() })),
});
export type RosterChange = z.infer<typeof rosterChange>;

export const rosterPreview = tally.extend({
  /** People on the roster who are not in the file, and have not registered. */
  missing: z.number(),
  warnings: z.array(z.string()),
  /** The first few of each kind. */
  changes: z.array(rosterChange),
  problems: z.array(rowProblem),
});
export type RosterPreview = z.infer<typeof rosterPreview>;

const access = FOR_COORDINATORS_AND_ABOVE;
const params = { id: 'eligibility_file' } as const;

export const eligibilityFileRoutes = defineRoutes({
  'GET /api/promotions/{id}/eligibility_files': {
    summary: "A promotion's roster files, newest first",
    access,
    params: { id: 'promotion' },
    query: z.object(pageQuery(20)),
    response: page(eligibilityFile),
  },
  'POST /api/promotions/{id}/eligibility_files': {
    summary: 'Upload a roster file',
    access,
    params: { id: 'promotion' },
    body: 'multipart',
    response: one(eligibilityFile),
    status: 201,
  },
  'GET /api/eligibility_files/{id}': {
    summary: 'A roster file, with its first rows',
    access,
    params,
    response: one(eligibilityFileDetails),
  },
  'PUT /api/eligibility_files/{id}': {
    summary: "Say what a roster file's columns hold",
    access,
    params,
    body: rosterLayout.extend({ revision: revision.optional() }),
    response: one(eligibilityFile),
  },
  'DELETE /api/eligibility_files/{id}': {
    summary: 'Delete a roster file',
    access,
    params,
    response: nothing,
  },
  'GET /api/eligibility_files/{id}/download': {
    summary: 'Download a roster file',
    access,
    params,
    response: 'file',
    audit: 'after',
  },
  'GET /api/eligibility_files/{id}/preview': {
    summary: 'What processing a roster file would change now',
    access,
    params,
    response: one(rosterPreview),
  },
  'GET /api/eligibility_files/{id}/rejected_rows': {
    summary: "Download a roster file's rejected rows",
    access,
    params,
    /** `preview` gives those that would be rejected now, as does a file that has never been run. */
    query: z.object({ preview: z.stringbool().optional() }),
    response: 'file',
    audit: 'after',
  },
  'POST /api/eligibility_files/{id}/process': {
    summary: 'Process a roster file',
    access,
    params,
    body: z
      .object({
        /** Also removes the people who are not in the file, unless they have registered. */
        remove_missing: z.boolean().optional(),
        revision: revision.optional(),
      })
      .nullish(),
    response: one(eligibilityFile),
  },
  'POST /api/eligibility_files/{id}/processing_status': {
    summary: 'How far a roster file has been processed',
    access,
    params,
    response: one(eligibilityFile),
    audit: 'never',
  },
  'POST /api/eligibility_files/{id}/cancel': {
    summary: 'Stop processing a roster file',
    access,
    params,
    response: one(eligibilityFile),
  },
});
export type EligibilityFileRoutes = typeof eligibilityFileRoutes;

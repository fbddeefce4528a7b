import { z } from 'zod';
import { FOR_MASTERS } from '../access';
import { LOCATION_LIMITS } from '../locations';
import { defineRoutes } from '../route';
import { location } from './locations';
import { id, idText, newOrder, nothing, one, revision, text } from './schemas';
import { columnIndex, headerLine, rowProblem, sheetRow } from './spreadsheets';

export const locationName = text('Name', LOCATION_LIMITS.nameLength)
  .trim()
  .min(1, 'Name is required.')
  .regex(/^\P{Cc}*$/u, 'Name must be on one line.');

export const editedLocation = z.object({
  id,
  name: z.string(),
  promotion_id: id,
  parent_location_id: id.nullable(),
  sequence: z.number(),
  /** Those who are in this location itself, not in one below it. */
  people: z.number(),
  revision,
});
export type EditedLocation = z.infer<typeof editedLocation>;

export const newLocation = z.object({
  name: locationName,
  parent_location_id: id.nullish(),
  /** Its place among its siblings, from 0. Default: last. */
  sequence: z.int().min(0).max(LOCATION_LIMITS.total).optional(),
});
export type NewLocation = z.infer<typeof newLocation>;

export const locationChanges = newLocation.extend({ revision }).partial();
export type LocationChanges = z.infer<typeof locationChanges>;

/** `columns` has one for each depth, from the top. */
export const locationLayout = z.object({ header_line: headerLine, columns: z.array(columnIndex) });
export type LocationLayout = z.infer<typeof locationLayout>;

/** Without these, the file's headings decide. */
const layoutQuery = z.object({
  header_line: z.coerce.number().pipe(headerLine).optional(),
  columns: z
    .string()
    .regex(/^\d{1,3}(,\d{1,3}){0,4}$/, 'Give up to 5 column numbers from 0, with commas between.')
    .optional(),
});
export type LayoutQuery = z.infer<typeof layoutQuery>;

export const locationsPreview = z.object({
  layout: locationLayout,
  /** Why the layout is only a guess. */
  question: z.string().nullable(),
  notes: z.array(z.string()),
  top_rows: z.array(sheetRow),
  added: z.number(),
  /** The full names of the first few. */
  examples: z.array(z.string()),
  rejected: z.number(),
  problems: z.array(rowProblem),
});
export type LocationsPreview = z.infer<typeof locationsPreview>;

const access = FOR_MASTERS;
const inPromotion = { promotion_id: 'promotion' } as const;

export const locationEditingRoutes = defineRoutes({
  'GET /api/promotions/{promotion_id}/locations/outline': {
    summary: "All of a promotion's locations as one list, with how many people each has",
    access,
    params: inPromotion,
    response: one(z.array(editedLocation)),
  },
  'POST /api/promotions/{promotion_id}/locations': {
    summary: 'Add a location',
    access,
    params: inPromotion,
    body: newLocation,
    response: one(editedLocation),
    status: 201,
  },
  'PUT /api/promotions/{promotion_id}/locations/{id}': {
    summary: 'Rename or move a location',
    access,
    params: { ...inPromotion, id: idText },
    body: locationChanges,
    response: one(editedLocation),
  },
  'DELETE /api/promotions/{promotion_id}/locations/{id}': {
    summary: 'Delete a location',
    access,
    params: { ...inPromotion, id: idText },
    response: nothing,
  },
  'POST /api/locations/reorder': {
    summary: 'Reorder the locations that share a parent',
    access,
    body: newOrder,
    response: nothing,
  },
  'POST /api/promotions/{promotion_id}/locations/upload_preview': {
    summary: 'What a file of locations would add',
    access,
    params: inPromotion,
    query: layoutQuery,
    body: 'multipart',
    response: one(locationsPreview),
    audit: 'never',
  },
  'POST /api/promotions/{promotion_id}/locations/upload': {
    summary: 'Add the locations in a file',
    access,
    params: inPromotion,
    query: layoutQuery,
    body: 'multipart',
    response: one(z.array(location)),
  },
});
export type LocationEditingRoutes = typeof locationEditingRoutes;

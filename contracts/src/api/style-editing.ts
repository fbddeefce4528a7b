import { z } from 'zod';
import { FOR_MASTERS } from '../access';
import { ART_LIMITS } from '../art-editing';
import { RENDERER_NAMES, RENDERER_SETTING_RANGE } from '../painting';
import { defineRoutes } from '../route';
import {
  id,
  idText,
  image,
  nothing,
  one,
  page,
  pageQuery,
  requiredText,
  revision,
  searchText,
  text,
} from './schemas';

const { min, max } = RENDERER_SETTING_RANGE;
const SETTING_RULE = `Each setting must be from ${min} to ${max}.`;
const setting = z.number(SETTING_RULE).min(min, SETTING_RULE).max(max, SETTING_RULE);

const look = z.object({
  renderer: z.enum(RENDERER_NAMES, 'Choose a renderer.'),
  settings: z.object({ brush_size: setting, detail: setting, vibrance: setting }),
});
export type Look = z.infer<typeof look>;

const styleValues = look.extend({
  name: requiredText('Name', ART_LIMITS.nameLength),
  description: text('Description', ART_LIMITS.descriptionLength).trim().default(''),
});
export type StyleValues = z.infer<typeof styleValues>;

const editableStyle = look.extend({
  id,
  name: z.string(),
  description: z.string(),
  /** Null for the moment that it takes to paint. */
  sample: image.nullable(),
  revision,
});
export type EditableStyle = z.infer<typeof editableStyle>;

const collectionValues = z.object({
  name: requiredText('Name', ART_LIMITS.nameLength),
  /** The first unlocks in week 1, the second in week 2, and so on. */
  styles: z
    .array(z.object({ id }))
    .min(1, 'Choose at least one style.')
    .max(ART_LIMITS.stylesInCollection, `Choose up to ${ART_LIMITS.stylesInCollection} styles.`),
});
export type CollectionValues = z.infer<typeof collectionValues>;

const collection = z.object({
  id,
  name: z.string(),
  style_count: z.number(),
  styles: z.array(z.object({ id, name: z.string(), week: z.number() })),
  revision,
});
export type Collection = z.infer<typeof collection>;

const preview = z.object({
  id: z.uuid(),
  status: z.enum(['painting', 'ready', 'failed']),
  image: image.nullable(),
});
export type StylePreview = z.infer<typeof preview>;

const access = FOR_MASTERS;
const byId = { access, params: { id: idText } };
const list = z.object({ search: searchText, ...pageQuery(20) });
const seen = { revision: revision.optional() };

export const styleEditingRoutes = defineRoutes({
  'GET /api/styles/all': {
    summary: "The site's work styles, by name",
    access,
    query: list,
    response: page(editableStyle),
  },
  'POST /api/styles': {
    summary: 'Add a work style',
    access,
    body: styleValues,
    response: one(editableStyle),
    status: 201,
  },
  'GET /api/styles/{id}': { ...byId, summary: 'A work style', response: one(editableStyle) },
  'PUT /api/styles/{id}': {
    ...byId,
    summary: 'Change a work style',
    body: styleValues.extend(seen),
    response: one(editableStyle),
  },
  'DELETE /api/styles/{id}': { ...byId, summary: 'Delete a work style', response: nothing },

  'POST /api/styles/previews': {
    summary: 'Have a sample picture painted with some settings',
    access,
    body: look,
    response: one(preview),
    audit: 'never',
  },
  'GET /api/styles/previews/{id}': {
    summary: 'How far a sample has got',
    access,
    params: { id: z.uuid() },
    response: one(preview),
  },
  'GET /api/styles/previews/{id}/image': {
    summary: 'A painted sample',
    access,
    params: { id: z.uuid() },
    response: 'file',
  },

  'GET /api/collections': {
    summary: 'The style collections, by name',
    access,
    query: list,
    response: page(collection),
  },
  'POST /api/collections': {
    summary: 'Add a style collection',
    access,
    body: collectionValues,
    response: one(collection),
    status: 201,
  },
  'GET /api/collections/{id}': { ...byId, summary: 'A collection', response: one(collection) },
  'PUT /api/collections/{id}': {
    ...byId,
    summary: 'Change a style collection',
    body: collectionValues.extend(seen),
    response: one(collection),
  },
  'DELETE /api/collections/{id}': {
    ...byId,
    summary: 'Delete a style collection',
    response: nothing,
  },
});
export type StyleEditingRoutes = typeof styleEditingRoutes;

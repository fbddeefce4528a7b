import { z } from 'zod';
import { BUILD_LIMITS, BUILD_NAME, BUILD_NAME_RULE, SHELL_NAME, VERSION_LENGTH } from '../builds';
import type { BuildManifest } from '../manifest';

// Objects that reach the shell are loose, so a field that only the shell reads needs no new server.

export const buildName = z.string().regex(BUILD_NAME, BUILD_NAME_RULE);

export const buildVersion = z
  .string()
  .regex(
    new RegExp(`^[0-9a-f]{${VERSION_LENGTH}}$`),
    `A version is ${VERSION_LENGTH} hexadecimal digits.`,
  );

/** No part starts with a dot, so a path cannot leave its folder; or with a tilde, like an alias. */
export const filePath = z
  .string()
  .max(200)
  .regex(/^[\w@-][\w@~.-]*(\/[\w@-][\w@~.-]*)*$/, "must be a plain path inside the build's folder");

const word = z.string().min(1).max(100);

const sitePath = z
  .string()
  .max(200)
  .regex(/^\/(?!\/)[\w\-./?=&#%]*$/, 'must be a path on the site');

const prefix = z
  .string()
  .max(200)
  .regex(/^(\/[\w-]+)+$/, 'must be a path such as /recipes, with no slash at its end');

const file = z.object({
  path: filePath,
  integrity: z.string().regex(/^sha384-[A-Za-z0-9+/]{64}$/, 'must be a sha384 integrity hash'),
});
const files = z.array(file).max(BUILD_LIMITS.files);

const tags = z.array(word).max(BUILD_LIMITS.declarations).optional();
const tagRule = z.looseObject({ all: tags, any: tags, none: tags });

function several<Item extends z.ZodType>(item: Item): z.ZodArray<Item> {
  return z.array(item).max(BUILD_LIMITS.declarations);
}

const exposed = { expose: word, files };

const route = z.looseObject({
  ...exposed,
  prefix,
  allow: tagRule,
  otherwise: sitePath.optional(),
  data: z
    .array(z.string().regex(/^GET \/api\/[\w\-./]{1,200}$/, 'must be a GET with no parameters'))
    .max(BUILD_LIMITS.bootCallsPerRoute)
    .optional(),
  preload: z
    .array(z.object({ call: z.string().max(210), field: word, as: z.enum(['image', 'fetch']) }))
    .max(BUILD_LIMITS.preloadsPerRoute)
    .optional(),
});

const menuEntry = z.looseObject({
  label: word,
  path: sitePath,
  place: z.enum(['main', 'more', 'footer', 'settings']),
  also: several(sitePath).optional(),
  shortcut: z.boolean().optional(),
  order: z.number(),
  when: tagRule,
  icon: z.string().max(2000).optional(),
  counter: word.optional(),
});

const base = {
  host_contract: z.number().int().min(1),
  operations: z
    .array(z.string().regex(/^(GET|POST|PUT|DELETE) \/api\/[\w\-./{}]{1,200}$/, 'must be a call'))
    .max(BUILD_LIMITS.files),
  files,
};

const shellManifest = z.object({
  ...base,
  kind: z.literal('shell'),
  name: z.literal(SHELL_NAME),
  initial: files.min(1),
  preload: files,
  icon: filePath,
  routes: several(z.object({ prefix: prefix.or(z.literal('/')), files })),
});

export const remoteManifest = z.object({
  ...base,
  kind: z.literal('remote'),
  name: buildName.refine((name) => name !== SHELL_NAME, "can't be the shell's name"),
  entry: filePath,
  hosts: z
    .array(z.enum(['promotion', 'dashboard']))
    .min(1)
    .max(2),
  offline: z.boolean().optional(),
  routes: several(route),
  menu: several(menuEntry),
  slots: z
    .record(word, z.looseObject(exposed))
    .refine((slots) => Object.keys(slots).length <= BUILD_LIMITS.declarations, 'are too many'),
  landings: several(z.looseObject({ path: sitePath, when: tagRule, priority: z.number() })),
  gates: several(z.looseObject({ path: sitePath, when: tagRule, except: several(sitePath) })),
});

export const buildManifest = z.discriminatedUnion('kind', [
  shellManifest,
  remoteManifest,
]) satisfies z.ZodType<BuildManifest>;

/** The parts of JSON Schema that the OpenAPI document uses. */
export interface Schema {
  $ref?: string;
  type?: string | string[];
  enum?: unknown[];
  const?: unknown;
  anyOf?: Schema[];
  oneOf?: Schema[];
  allOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
  required?: string[];
  [limit: `${'min' | 'max'}${string}`]: number | undefined;
}

type Content = Record<string, { schema?: Schema }>;

interface Operation {
  parameters?: { name: string; in: string; required?: boolean; schema?: Schema }[];
  requestBody?: { content: Content };
  responses?: Record<string, { content?: Content }>;
}

export interface ApiDocument {
  paths: Record<string, Record<string, Operation>>;
  components?: { schemas?: Record<string, Schema> };
}

/** A request may be allowed more than before. An answer may promise more than before. */
type Side = 'request' | 'answer';

const LOWER_LIMITS = ['minimum', 'minLength', 'minItems'] as const;
const UPPER_LIMITS = ['maximum', 'maxLength', 'maxItems'] as const;

function choicesOf(schema: Schema): Schema[] {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return choices.flatMap(choicesOf);
  return Array.isArray(schema.type) ? schema.type.map((type) => ({ ...schema, type })) : [schema];
}

const valuesOf = (schema: Schema): unknown[] | undefined =>
  schema.enum ?? ('const' in schema ? [schema.const] : undefined);

const covers = ({ type: wide }: Schema, { type: narrow }: Schema): boolean =>
  !wide || wide === narrow || (wide === 'number' && narrow === 'integer');

function tightenings(before: Schema, after: Schema, at: string): string[] {
  const [were, are] = [valuesOf(before), valuesOf(after)];
  const hasFewerValues = are && !were?.every((value) => are.includes(value));
  return [
    ...LOWER_LIMITS.filter((name) => (after[name] ?? -Infinity) > (before[name] ?? -Infinity)),
    ...UPPER_LIMITS.filter((name) => (after[name] ?? Infinity) < (before[name] ?? Infinity)),
    ...(hasFewerValues ? ['list of values'] : []),
  ].map((limit) => `${at} has a tighter ${limit}`);
}

function compareOne(before: Schema, after: Schema, side: Side, at: string): string[] {
  if (before.$ref !== after.$ref) return [`${at} is another named schema`];
  if (!(side === 'request' ? covers(after, before) : covers(before, after))) {
    return [`${at} has another type`];
  }
  const [had, has] = [before.required ?? [], after.required ?? []];
  const [strict, loose] = side === 'request' ? [has, had] : [had, has];
  const inner = (was: Schema | boolean = false, is: Schema | boolean = {}): string[] =>
    typeof was === 'object' && typeof is === 'object' ? compare(was, is, side, `${at}[]`) : [];

  return [
    ...(side === 'request' ? tightenings(before, after, at) : []),
    ...Object.entries(before.properties ?? {}).flatMap(([name, was]) => {
      const is = after.properties?.[name];
      return is ? compare(was, is, side, `${at}.${name}`) : [`${at}.${name} is gone`];
    }),
    ...strict
      .filter((name) => !loose.includes(name) && after.properties?.[name])
      .map((name) => `${at}.${name} is now ${side === 'request' ? 'required' : 'optional'}`),
    ...inner(before.items, after.items),
    ...inner(before.additionalProperties, after.additionalProperties),
    ...(before.allOf ?? []).flatMap((part, index) => inner(part, after.allOf?.[index])),
  ];
}

/** Each old kind of request must fit some new one, and each new kind of answer some old one. */
function compare(before: Schema, after: Schema, side: Side, at: string): string[] {
  const [were, are] = [choicesOf(before), choicesOf(after)];
  const attempts =
    side === 'request'
      ? were.map((was) => are.map((is) => compareOne(was, is, side, at)))
      : are.map((is) => were.map((was) => compareOne(was, is, side, at)));
  return attempts.flatMap((problems) => problems.sort((a, b) => a.length - b.length)[0] ?? []);
}

function compareContent(before: Content, after: Content, side: Side, at: string): string[] {
  return Object.entries(before).flatMap(([type, { schema = {} }]) =>
    after[type] ? compare(schema, after[type].schema ?? {}, side, at) : [`${at} is gone`],
  );
}

function queryOf({ parameters = [] }: Operation): Schema {
  const named = parameters.filter((parameter) => parameter.in !== 'path');
  return {
    properties: Object.fromEntries(named.map(({ name, schema = {} }) => [name, schema])),
    required: named.filter(({ required }) => required).map(({ name }) => name),
  };
}

function compareCall(before: Operation, after: Operation, call: string): string[] {
  const body = after.requestBody?.content ?? {};
  const newFields = body['application/json']?.schema?.required ?? [];
  return [
    ...compare(queryOf(before), queryOf(after), 'request', `${call} query`),
    ...(before.requestBody
      ? compareContent(before.requestBody.content, body, 'request', `${call} body`)
      : newFields.map((name) => `${call} body.${name} is now required`)),
    ...Object.entries(before.responses ?? {}).flatMap(([status, { content = {} }]) =>
      compareContent(
        content,
        after.responses?.[status]?.content ?? {},
        'answer',
        `${call} ${status}`,
      ),
    ),
  ];
}

/** What a client that was written for the first document could trip over in the second. */
export function breakingChanges(before: ApiDocument, after: ApiDocument): string[] {
  const calls = Object.entries(before.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, was]) => {
      const call = `${method.toUpperCase()} ${path}`;
      const is = after.paths[path]?.[method];
      return is ? compareCall(was, is, call) : [`${call} is gone`];
    }),
  );
  const named = Object.entries(before.components?.schemas ?? {}).flatMap(([name, was]) => {
    const is = after.components?.schemas?.[name];
    const side = name.endsWith('Input') ? 'request' : 'answer';
    return is ? compare(was, is, side, name) : [`${name} is gone`];
  });
  return [...new Set([...calls, ...named])];
}

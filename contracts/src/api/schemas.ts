import { z } from 'zod';
import { LIMITS } from '../limits';

const MAX_INT4 = 2_147_483_647;
const DAY_RULE = 'Date must be a real day, written as YYYY-MM-DD.';

export const id = z.number().int().positive().max(MAX_INT4);

/** An id in a path or a query string. */
export const idText = z.coerce.number().int().positive().max(MAX_INT4);

/** Ids in a query string, such as `4,9`. */
export const idList = z
  .string()
  .regex(/^\d{1,9}(,\d{1,9}){0,99}$/, 'Give up to 100 ids, with commas between them.');

/** A plain day, which belongs to no time zone. The format allows a year 0, which PostgreSQL lacks. */
export const day = z.iso.date(DAY_RULE).refine((value) => !value.startsWith('0000'), DAY_RULE);

export const instant = z.iso.datetime({ offset: true });

export const image = z.object({ url: z.string() });

/** PostgreSQL cannot store NUL, nor UTF-8 half a surrogate pair. */
function storable(typed: z.ZodString, label: string, maxLength: number): z.ZodString {
  return typed
    .max(maxLength, `${label} must be ${maxLength} characters or fewer.`)
    .refine(
      (value) => !/[\0\p{Surrogate}]/u.test(value),
      `${label} has a character that can't be saved.`,
    );
}

/** Text that a person typed. */
export function text(label: string, maxLength: number): z.ZodString {
  return storable(z.string(`${label} must be text.`), label, maxLength);
}

/** Text that must say something. It is trimmed. */
export function requiredText(
  label: string,
  maxLength: number,
  missing = `${label} is required.`,
): z.ZodString {
  return storable(z.string(missing).trim().min(1, missing), label, maxLength);
}

/** A list that is typed one entry to a line. Blank lines are dropped, and a fault is the list's. */
export function textLines(
  label: string,
  { min, max, length }: { min: number; max: number; length: number },
): z.ZodArray<z.ZodString> {
  const line = text(`Each line of ${label.toLowerCase()}`, length);
  return z
    .array(z.string())
    .overwrite((lines) => lines.map((typed) => typed.trim()).filter(Boolean))
    .min(min, `${label} are required.`)
    .max(max, `${label} must be ${max} lines or fewer.`)
    .superRefine((lines, context) => {
      const fault = lines
        .slice(0, max)
        .map((typed) => line.safeParse(typed).error)
        .find(Boolean);
      if (fault) context.addIssue({ code: 'custom', message: fault.issues[0]?.message });
    });
}

export const week = z.coerce
  .number('Week Number must be a number')
  .int('Week Number must be a whole number')
  .min(1, 'Week Number must be greater than 0');

interface PageQuery {
  page: z.ZodDefault<z.ZodType<number>>;
  page_size: z.ZodDefault<z.ZodType<number>>;
}

/** Query fields of a list. `page_size=0` asks for all of it, up to the list limit. */
export function pageQuery(defaultSize: number): PageQuery {
  return {
    page: z.coerce.number().int().min(1).max(100_000).default(1),
    page_size: z.coerce.number().int().min(0).max(LIMITS.listRows).default(defaultSize),
  };
}

/** The words typed into a list's search box. */
export const searchText = text('Search', 200).trim().optional();

/** Query or body fields that narrow a dashboard call to a part of the location tree. */
export const scopeFields = {
  top_level_location: idText.optional(),
  location: idText.optional(),
};

/**
 * Each record that staff edit carries a `revision`. A save that sends it back is refused with a 409
 * if someone else has changed the record meanwhile.
 */
export const revision = z.string().max(64);

/** Where an item of a promotion comes from: its own, inherited, or its own copy of an inherited one. */
export const provenance = z.enum(['own', 'inherited', 'changed']);
export type Provenance = z.infer<typeof provenance>;

/** The ids of a list, in their new order. */
export const newOrder = z.object({ sequence: z.array(id).max(LIMITS.listRows) });

export const pageMeta = z.object({
  total_records: z.number(),
  page: z.number(),
  page_size: z.number(),
  /** True when `page_size=0` asked for more rows than the list limit allows. */
  truncated: z.boolean(),
  links: z.object({
    current: z.string(),
    next: z.string().nullable(),
    prev: z.string().nullable(),
  }),
});
export type PageMeta = z.infer<typeof pageMeta>;

const noMeta = z.object({}).default({});

export function one<Data extends z.ZodType>(
  data: Data,
): z.ZodObject<{ data: Data; meta: typeof noMeta }> {
  return z.object({ data, meta: noMeta });
}

export function page<Row extends z.ZodType>(
  row: Row,
): z.ZodObject<{ data: z.ZodArray<Row>; meta: typeof pageMeta }> {
  return z.object({ data: z.array(row), meta: pageMeta });
}

export const nothing = one(z.null());

export const failure = z.object({
  errors: z.array(z.string()),
  fields: z.record(z.string(), z.string()).optional(),
});

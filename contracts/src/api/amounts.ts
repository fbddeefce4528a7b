import { z } from 'zod';
import { PARTICIPANT_ROLES } from '../roles';
import { defineRoutes } from '../route';
import { amountRule, MAX_AMOUNT, MEASURES, type Measure } from '../thresholds';
import { day, one } from './schemas';

/** A day's total. Devices count fractions of a minute, which are dropped. */
export function amount(measure: Measure): z.ZodNumber {
  const rule = amountRule(measure);
  return z.number(rule).min(0, rule).max(MAX_AMOUNT[measure], rule).overwrite(Math.floor);
}

/** A Step or Minute threshold, as participants see it. */
const target = z.object({
  measure: z.enum(MEASURES),
  min: z.number(),
  points: z.number(),
  label: z.string(),
});
export type Target = z.infer<typeof target>;

export const dayAmount = z.object({
  /** The amount that counts. */
  amount: z.number().nullable(),
  /** What a device last sent. It differs from `amount` once it has been corrected. */
  device_amount: z.number().nullable(),
  points: z.number(),
  can_type: z.boolean(),
});
export type DayAmount = z.infer<typeof dayAmount>;

const dayAmounts = z.object({ steps: dayAmount, minutes: dayAmount });
export type DayAmounts = z.infer<typeof dayAmounts>;

/** Null takes back what was typed. A measure that is left out stays as it is. */
const typedAmounts = z
  .object({ steps: amount('steps').nullable(), minutes: amount('minutes').nullable() })
  .partial();
export type TypedAmounts = z.infer<typeof typedAmounts>;

export const amountRoutes = defineRoutes({
  'GET /api/amount_thresholds': {
    summary: "The Step and Minute thresholds of the caller's promotion, lowest first",
    access: { who: PARTICIPANT_ROLES },
    response: one(z.array(target)),
  },
  'GET /api/entries/{date}/amounts': {
    summary: "The caller's steps and minutes on a day",
    access: { who: PARTICIPANT_ROLES },
    params: { date: day },
    response: one(dayAmounts),
  },
  'PUT /api/entries/{date}/amounts': {
    summary: "Type in a day's steps or minutes",
    access: { who: PARTICIPANT_ROLES },
    params: { date: day },
    body: typedAmounts,
    response: one(dayAmounts),
  },
});
export type AmountRoutes = typeof amountRoutes;

import { z } from 'zod';
import { text } from './schemas';

/** Text that is null when it is left empty. */
export function optionalText(
  label: string,
  maxLength: number,
): z.ZodType<string | null, string | null> {
  return text(label, maxLength)
    .trim()
    .nullable()
    .transform((typed) => typed || null);
}

export function wholeNumber(label: string, min: number, max: number): z.ZodNumber {
  const rule = `${label} must be a whole number from ${min} to ${max.toLocaleString('en-US')}.`;
  return z.number(rule).int(rule).min(min, rule).max(max, rule);
}

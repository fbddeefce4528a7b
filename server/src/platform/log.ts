import { DrizzleQueryError } from 'drizzle-orm';
import { pino } from 'pino';

/** A failed query's error repeats its values, which may be personal. Only the cause is logged. */
function describeError(error: unknown): object {
  if (error instanceof DrizzleQueryError)
    return { ...describeError(error.cause), query: error.query };
  if (error instanceof Error) return { message: error.message, stack: error.stack };
  return { message: String(error) };
}

export const log = pino({ level: 'warn', serializers: { err: describeError } });

import { pino, stdTimeFunctions } from 'pino';
import { describeError } from './describe-error';

/** One JSON object a line, on standard output. Give it ids and errors, never what a person typed. */
export const log = pino({
  level: 'warn',
  timestamp: stdTimeFunctions.isoTime,
  formatters: { level: (level) => ({ level }) },
  serializers: {
    err: describeError,
    // Another system's words, such as a sign-on provider's.
    fault: (text: unknown) => describeError(text).message,
  },
});

import { DrizzleQueryError } from 'drizzle-orm';
import { ZodError } from 'zod';

export interface ErrorDescription {
  type?: string;
  code?: string;
  message: string;
  /** The statement, with placeholders where its values were. */
  query?: string;
  stack?: string[];
  cause?: ErrorDescription;
}

const MAX_MESSAGE_LENGTH = 500;

/** PostgreSQL's complaints about constraints and the schema quote names, never values. */
const QUOTES_ONLY_NAMES = /^(23...|42(?!601)...)$/;

const PERSONAL: [pattern: RegExp, mask: string][] = [
  [/\b[a-z][a-z+.-]*:\/\/\S+/gi, '[url]'],
  [/\S+@\S+/g, '[email]'],
  [/\?\S+=\S*/g, '[query]'],
  [/[\w~-]{32,}/g, '[token]'],
  [/\b\d{1,3}(\.\d{1,3}){3}\b|([\da-f]{0,4}:){2,7}[\da-f]{1,4}\b/gi, '[address]'],
];

function masked(text: string): string {
  return PERSONAL.reduce(
    (rest, [pattern, mask]) => rest.replace(pattern, mask),
    text.slice(0, MAX_MESSAGE_LENGTH),
  );
}

const withoutQuotations = (text: string): string =>
  masked(text.replace(/".*"/s, '"…"').replace(/\bReceived .*/s, 'Received …'));

function messageOf(error: Error, code = ''): string {
  if (error instanceof ZodError) {
    return masked(error.issues.map((issue) => `${issue.path.join('.')}: ${issue.code}`).join(', '));
  }
  // A mail server's reply may say anything about the recipient.
  if ('responseCode' in error) return `The mail server answered ${error.responseCode}.`;
  const namesOnly = QUOTES_ONLY_NAMES.test(code);
  return namesOnly ? error.message.slice(0, MAX_MESSAGE_LENGTH) : withoutQuotations(error.message);
}

function framesOf({ stack = '', message }: Error): string[] {
  const lines = stack.replace(message, '').split('\n');
  return lines.filter((line) => line.startsWith('    at ')).map((line) => line.trim());
}

/**
 * What the log may say of an error. Errors repeat the input that caused them, in their messages
 * and in their properties, so only known properties are kept and messages are masked.
 */
export function describeError(error: unknown): ErrorDescription {
  if (!(error instanceof Error)) return { message: withoutQuotations(String(error)) };
  if (error instanceof DrizzleQueryError) {
    return { ...describeError(error.cause), query: error.query, stack: framesOf(error) };
  }
  const code = 'code' in error && typeof error.code === 'string' ? error.code : undefined;
  return {
    type: error.constructor.name,
    code,
    message: messageOf(error, code),
    stack: framesOf(error),
    cause: error.cause === undefined ? undefined : describeError(error.cause),
  };
}

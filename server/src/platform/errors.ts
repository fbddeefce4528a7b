/** A request that the server declines, in words meant for the person who made it. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly fields?: Record<string, string>,
    readonly headers?: Record<string, string>,
  ) {
    super(message);
  }
}

export const signInRequired = (): Refusal => new Refusal(401, 'Log In Required');

export const forbidden = (message = 'You are not allowed to do that.'): Refusal =>
  new Refusal(403, message);

/** Also the answer for things that exist but are not the caller's to see. */
export const notFound = (thing: string): Refusal => new Refusal(404, `${thing} could not be found`);

/** The request is sound, but the present state does not allow it. */
export const conflict = (message: string): Refusal => new Refusal(409, message);

export const invalid = (message: string, field?: string): Refusal =>
  new Refusal(422, message, field ? { [field]: message } : undefined);

/** A reason that the server cannot start. It is printed as it is, without a stack. */
export class StartupError extends Error {}

/** The `code` of a system or database error, wherever it is in the chain of causes. */
export function errorCode(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  if ('code' in error && typeof error.code === 'string') return error.code;
  return errorCode(error.cause);
}

/** Something that the site depends on is down. Requests get a 503, and jobs wait for it. */
export class Outage extends Error {}

/** An error and each of its causes in turn. */
export function causesOf(error: unknown): Error[] {
  return error instanceof Error ? [error, ...causesOf(error.cause)] : [];
}

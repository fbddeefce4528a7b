import { causesOf, errorCode } from '../errors';

/** Network errors, and PostgreSQL's codes for a lost connection, a shutdown and a full server. */
const CODES =
  /^(ECONN(REFUSED|RESET)|E(HOST|NET)UNREACH|ETIMEDOUT|EPIPE|ENOTFOUND|EAI_AGAIN|08...|57P0.|53300)$/;

/** The driver's own errors have no codes. */
const MESSAGES =
  /^(Connection terminated|timeout exceeded when trying to connect|timeout expired|Client .* not queryable)/;

export function isConnectionFailure(error: unknown): boolean {
  return (
    CODES.test(errorCode(error) ?? '') ||
    causesOf(error).some(({ message }) => MESSAGES.test(message))
  );
}

/** What nodemailer adds to its errors. */
interface SmtpError extends Error {
  code?: string;
  command?: string;
  responseCode?: number;
}

export interface Failure {
  /** Whether trying again would be of no use. */
  isRejection: boolean;
  /** For the outbox. The mail server's own words go to the log. */
  reason: string;
}

const UNREACHABLE = ['ECONNECTION', 'ESOCKET', 'ETIMEDOUT', 'EDNS'];

function causeOf({ code = '', command, responseCode }: SmtpError): string {
  if (command === 'RCPT TO') return 'The mail server refused this address';
  if (command === 'DATA' && responseCode) return 'The mail server refused this message';
  if (command === 'MAIL FROM') return "The mail server refused the site's sender address";
  if (code === 'EAUTH') return "The mail server refused the site's user name or password";
  if (UNREACHABLE.includes(code)) return 'The mail server could not be reached';
  return 'The message could not be handed to the mail server';
}

/**
 * A 5xx for the recipient or the message is final. Anything else may be mended by waiting, even a
 * refused sender: that is a fault in the site's settings, and would otherwise cost every message.
 */
export function failureOf(thrown: unknown): Failure {
  const error: SmtpError = thrown instanceof Error ? thrown : new Error(String(thrown));
  const { command, responseCode = 0 } = error;
  return {
    isRejection: responseCode >= 500 && (command === 'RCPT TO' || command === 'DATA'),
    reason: `${causeOf(error)}${responseCode ? ` (code ${responseCode})` : ''}.`,
  };
}

/** The keys of the `emails` content category, with their names. */
export const MAIL_TEMPLATES = {
  roster_invitation: 'Invitation to the roster',
  welcome_main: 'Welcome',
  evaluation: 'Evaluation reminder',
} as const;
export type MailTemplate = keyof typeof MAIL_TEMPLATES;

export const MAILING_LIMITS = {
  subjectLength: 200,
  bodyLength: 50_000,
  /** The plain message of a mail to one person or team, or to all. */
  messageLength: 5_000,
  typedRecipients: 1_000,
  testRecipients: 10,
  /** For each sender. */
  mailingsPerDay: 200,
  testsPerHour: 30,
  daysAhead: 366,
} as const;

/** A participant is quiet after this many days without a log. */
export const QUIET_DAYS = 7;

/** The distinct addresses in a typed list, without their spaces and in lower case. */
export function splitRecipients(typed: string): string[] {
  const parts = typed.split(/[,;|\r\n]/).map((part) => part.replace(/\s/g, '').toLowerCase());
  return [...new Set(parts.filter(Boolean))];
}

const ADDRESS = /^[^@<>()[\]\\:"]{1,64}@(?=.{1,189}$)[\p{L}\p{N}-]+(\.[\p{L}\p{N}-]+)+$/u;

/** What is wrong with a typed list, if anything. The form and the server both ask. */
export function recipientsFault(typed: string): string | undefined {
  const addresses = splitRecipients(typed);
  if (addresses.length === 0) return 'Recipients cannot be blank';
  const bad = addresses.find((address) => !ADDRESS.test(address));
  if (bad) return `Must be a valid email address. Ex: name@example.com, not ${bad.slice(0, 80)}`;
  const { typedRecipients } = MAILING_LIMITS;
  if (addresses.length > typedRecipients) return `Give ${typedRecipients} addresses or fewer.`;
  return undefined;
}

export function testRecipientsFault(typed: string): string | undefined {
  const { testRecipients } = MAILING_LIMITS;
  return splitRecipients(typed).length > testRecipients
    ? `Test emails are limited to ${testRecipients} participants.`
    : recipientsFault(typed);
}

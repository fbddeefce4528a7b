import { runInNewContext } from 'node:vm';
import { LIMITS } from '@brushwork/contracts/limits';
import { invalid } from '../platform/errors';
import { log } from '../platform/log';
import { defaultPromotion, type OrganizationRecord, promotionById } from '../promotions/queries';
import type { UserRecord } from '../users/tables';

export type PasswordPolicy = Pick<
  OrganizationRecord,
  Extract<keyof OrganizationRecord, `password_${string}`>
>;

const PATTERN_TIME_MS = 100;

const kindsIn = (policy: PasswordPolicy): { noun: string; least: number; pattern: RegExp }[] => [
  { noun: 'letter', least: policy.password_min_letters, pattern: /\p{L}/gu },
  { noun: 'number', least: policy.password_min_numbers, pattern: /\p{N}/gu },
  { noun: 'symbol', least: policy.password_min_symbols, pattern: /[\p{P}\p{S}]/gu },
];

/** The organisation's own words, or else its rules spelt out. */
export function passwordHelp(policy: PasswordPolicy): string {
  if (policy.password_help_message) return policy.password_help_message;
  const length = `Use ${policy.password_min_length} to ${policy.password_max_length} characters`;
  const kinds = kindsIn(policy)
    .filter(({ least }) => least > 0)
    .map(({ noun, least }) => `${least} ${noun}${least === 1 ? '' : 's'}`);
  if (kinds.length === 0) return `${length}.`;
  return `${length}, with at least ${new Intl.ListFormat('en-GB').format(kinds)}.`;
}

/** A person typed the pattern, so it runs under a time limit. One that fails accepts nothing. */
function matchesPattern(pattern: string, password: string): boolean {
  try {
    const test = 'new RegExp(pattern).test(password)';
    return runInNewContext(test, { pattern, password }, { timeout: PATTERN_TIME_MS });
  } catch {
    log.warn({ pattern }, "An organisation's password pattern is broken or too slow");
    return false;
  }
}

export function meetsPolicy(policy: PasswordPolicy, typed: string): boolean {
  const password = typed.normalize('NFC');
  const { length } = [...password];
  const pattern = policy.password_regular_expression_string;
  return (
    length >= policy.password_min_length &&
    length <= policy.password_max_length &&
    kindsIn(policy).every((kind) => (password.match(kind.pattern)?.length ?? 0) >= kind.least) &&
    (!pattern || matchesPattern(pattern, password))
  );
}

export function requireGoodPassword(policy: PasswordPolicy, password: string): void {
  if (password === '') throw invalid('Password required.', 'password');
  if (!meetsPolicy(policy, password)) throw invalid(passwordHelp(policy), 'password');
}

/** Staff belong to no organisation. They follow the default one, with room for a passphrase. */
export async function policyFor(user: UserRecord): Promise<PasswordPolicy> {
  if (user.promotion_id) return (await promotionById(user.promotion_id)).organization;
  return { ...(await defaultPromotion()).organization, password_max_length: LIMITS.passwordLength };
}

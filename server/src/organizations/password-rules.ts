import { runInNewContext } from 'node:vm';
import { LIMITS } from '@brushwork/contracts/limits';
import type { PasswordPolicy } from '../passwords/policy';
import { invalid } from '../platform/errors';

const PATTERN_FIELD = 'password_regular_expression_string';
const TRIAL_TIME_MS = 250;

/** Long runs that end in something else are what make a careless pattern backtrack. */
function awkwardPasswords(pattern: string): string[] {
  const runs = new Set([...`aA1! ${pattern}`, 'aA1!']);
  return [...runs].map((run) => `${''.padEnd(LIMITS.passwordLength - 1, run)}\n`);
}

/** Tells the author at once. Real passwords are checked under a time limit of their own. */
function requireQuickPattern(pattern: string): void {
  try {
    runInNewContext(
      'const rule = new RegExp(pattern); for (const password of passwords) rule.test(password);',
      { pattern, passwords: awkwardPasswords(pattern) },
      { timeout: TRIAL_TIME_MS },
    );
  } catch (error) {
    const isSyntax = String(error).startsWith('SyntaxError');
    throw invalid(
      isSyntax
        ? 'This is not a valid regular expression.'
        : 'This pattern is too slow on long passwords. Avoid one repetition inside another.',
      PATTERN_FIELD,
    );
  }
}

/** Refuses rules that no password could meet, or that people would not be told of. */
export function requireWorkablePolicy(policy: PasswordPolicy): void {
  const { password_min_letters, password_min_numbers, password_min_symbols } = policy;
  const required = password_min_letters + password_min_numbers + password_min_symbols;
  if (policy.password_max_length < policy.password_min_length) {
    throw invalid("Maximum length can't be less than the minimum.", 'password_max_length');
  }
  if (policy.password_max_length < required) {
    throw invalid(
      `The letters, numbers and symbols need at least ${required} characters.`,
      'password_max_length',
    );
  }
  const pattern = policy[PATTERN_FIELD];
  if (!pattern) return;
  requireQuickPattern(pattern);
  if (!policy.password_help_message) {
    throw invalid('Explain the pattern, so that people can meet it.', 'password_help_message');
  }
}

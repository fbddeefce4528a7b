import type { AccessRule, Subject, Subjects } from '@brushwork/contracts/access';
import type { PromotionFlag, PromotionFlags } from '@brushwork/contracts/flags';
import { hasRole } from '@brushwork/contracts/roles';
import { forbidden, notFound, signInRequired } from '../platform/errors';
import { isClosedTo } from '../promotions/clock';
import type { Visitor } from './visitor';

export interface SubjectGuard<Id> {
  /** Names the thing in "… could not be found". */
  label: string;
  /** Reads an id from a path; undefined if the text cannot be one. */
  parse(text: string): Id | undefined;
  allows(id: Id, visitor: Visitor): boolean | Promise<boolean>;
}

export type SubjectGuards = { [Name in Subject]: SubjectGuard<Subjects[Name]> };

/** The guard of a subject whose ids are whole numbers, as most are. */
export function guard(label: string, allows: SubjectGuard<number>['allows']): SubjectGuard<number> {
  return {
    label,
    allows,
    parse: (text) => (/^[1-9]\d{0,8}$/.test(text) ? Number(text) : undefined),
  };
}

/** For a call whose flag depends on what is asked. Any other names its flag in its access rule. */
export function requireFlag({ flags }: { flags: PromotionFlags }, flag: PromotionFlag): void {
  if (!flags[flag]) throw forbidden('This feature is not part of your program.');
}

/** For a call that is private only in part. Any other says `private` in its access rule. */
export function requireOwnerInPerson({ impersonatorId }: Pick<Visitor, 'impersonatorId'>): void {
  if (impersonatorId) throw forbidden('This is private, and closed while you are impersonating.');
}

/** Refuses a visitor whom a route's rule leaves out. */
export function enforceRule(rule: AccessRule, visitor: Visitor): void {
  const { user, waitingUser, promotion } = visitor;
  if (rule.private) requireOwnerInPerson(visitor);
  if (rule.who !== 'anyone') {
    if (waitingUser) throw forbidden('Confirm your email address first.');
    if (!user) throw signInRequired();
    if (!hasRole(user.role, rule.who)) throw forbidden();
  }
  if (!rule.anyHost) {
    if (!promotion) throw notFound('Promotion');
    if (isClosedTo(user, promotion) && !rule.demoOnly) throw forbidden('This program has closed.');
  }
  if (rule.flag && promotion) requireFlag(promotion, rule.flag);
}

/** Returns the id that a path names, if the visitor may reach it. */
export async function enforceSubject(
  subject: SubjectGuard<unknown>,
  text: string,
  visitor: Visitor,
): Promise<unknown> {
  const id = subject.parse(text);
  if (id === undefined || !(await subject.allows(id, visitor))) throw notFound(subject.label);
  return id;
}

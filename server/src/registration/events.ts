import { domainEvent } from '../platform/domain-events';
import type { Member } from '../users/member';

/**
 * Someone has filled in the registration form. A listener may refuse their answers, with fields
 * named `assessment.<name>`, and then no account is made. The answers are empty when the form could
 * not show the questions.
 */
export const memberRegistered = domainEvent<{
  member: Member;
  assessment: Record<string, string>;
}>();

/** A member's address is now known to be theirs, so whatever was sent to it can be handed over. */
export const emailVerified = domainEvent<Member>();

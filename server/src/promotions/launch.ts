import type { Visitor } from '../http/visitor';
import { signInRequired } from '../platform/errors';
import { promotionToday } from './clock';

/** Whether a visitor is past the launch gate: before launch, only those who are signed in are. */
export function mayBrowse({ user, promotion }: Visitor): boolean {
  if (user) return true;
  return promotion !== null && promotionToday(promotion) >= promotion.launch_on;
}

export function requireLaunch(visitor: Visitor): void {
  if (!mayBrowse(visitor)) throw signInRequired();
}

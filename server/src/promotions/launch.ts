import type { Visitor } from '../http/visitor';
import { signInRequired } from '../platform/errors';
import { promotionToday } from './clock';

/** The pilot password launches a promotion early for whoever knows it. */
export function hasLaunchedFor({ promotion, isPilot = false }: Visitor): boolean {
  return promotion !== null && (isPilot || promotionToday(promotion) >= promotion.launch_on);
}

/** Whether a visitor is past the launch gate. Those who are signed in always are. */
function mayBrowse(visitor: Visitor): boolean {
  return visitor.user !== null || hasLaunchedFor(visitor);
}

export function requireLaunch(visitor: Visitor): void {
  if (!mayBrowse(visitor)) throw signInRequired();
}

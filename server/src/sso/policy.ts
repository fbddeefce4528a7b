import { eq } from 'drizzle-orm';
import { cached } from '../platform/cache';
import { db } from '../platform/database/database';
import { conflict } from '../platform/errors';
import type { PromotionRecord } from '../promotions/queries';
import { promotionOf } from '../users/account-mail';
import type { UserRecord } from '../users/tables';
import { type Settings, signOnSettings } from './tables';

const SIGN_ON_ONLY = "This program uses your organization's sign-on, not a password.";

export async function readSettings(organizationId: number): Promise<Settings | undefined> {
  const mine = eq(signOnSettings.organization_id, organizationId);
  return (await db().select().from(signOnSettings).where(mine))[0];
}

const settingsOf = cached('sign-on', readSettings);

/** The settings that a promotion signs on by, if it does. */
export async function signOnFor(promotion: PromotionRecord | null): Promise<Settings | undefined> {
  const settings = promotion ? await settingsOf(promotion.organization_id) : undefined;
  return settings?.is_sso_enabled ? settings : undefined;
}

/** Whether a user's own organisation signs them on. Staff belong to none. */
export async function signsOn(user: UserRecord): Promise<boolean> {
  return (await signOnFor(await promotionOf(user))) !== undefined;
}

/** Null is the dashboard. Masters always may, so that they can mend a broken set-up. */
export async function mayUsePassword(
  user: UserRecord,
  host: PromotionRecord | null,
): Promise<boolean> {
  return user.role === 'Master' || !((await signOnFor(host)) || (await signsOn(user)));
}

export async function refusePasswordsIn(promotion: PromotionRecord | null): Promise<void> {
  if (await signOnFor(promotion)) throw conflict(SIGN_ON_ONLY);
}

import type { SecondFactorOffer, SecondFactorState } from '@brushwork/contracts/api/second-factor';
import { and, eq, isNull, ne } from 'drizzle-orm';
import { now } from '../platform/clock';
import { db, transaction } from '../platform/database/database';
import { conflict, invalid } from '../platform/errors';
import { endSessions } from '../sessions/sessions';
import { sessions } from '../sessions/tables';
import { refusePasswordsIn } from '../sso/policy';
import { mailAccount, promotionOf } from '../users/account-mail';
import type { UserRecord } from '../users/tables';
import { activeFactor, forgiveGuesses } from './check';
import { hashRecoveryCode, newOffer, newRecoveryCodes, stepOf } from './codes';
import { secondFactors } from './tables';

const NOT_ON = 'Two-step login is not on.';

function mailChange(user: UserRecord, state: 'on' | 'off', what: string): Promise<void> {
  const heading = `Two-step login was turned ${state}`;
  const paragraphs = [what, 'If you did not expect this, tell your administrator at once.'];
  return mailAccount(user, { subject: heading, heading, paragraphs });
}

export async function describeFactor(user: UserRecord): Promise<SecondFactorState> {
  const factor = await activeFactor(user);
  return {
    enabled_at: factor?.confirmed_at?.toISOString() ?? null,
    recovery_codes_left: factor?.recovery_hashes.length ?? 0,
  };
}

/** Replaces any set-up that was left unfinished. */
export async function offerFactor(user: UserRecord): Promise<SecondFactorOffer> {
  const promotion = await promotionOf(user);
  await refusePasswordsIn(promotion);
  const offer = newOffer(
    promotion?.name.replaceAll(':', '').slice(0, 60) || 'Brushwork',
    user.email,
  );
  const { secret } = offer;
  const stored = await db()
    .insert(secondFactors)
    .values({ user_id: user.id, secret })
    .onConflictDoUpdate({
      target: secondFactors.user_id,
      set: { secret },
      setWhere: isNull(secondFactors.confirmed_at),
    })
    .returning({ user_id: secondFactors.user_id });
  if (stored.length === 0) throw conflict('Two-step login is already on.');
  return offer;
}

export async function replaceRecoveryCodes(user: UserRecord): Promise<string[]> {
  if (!(await activeFactor(user))) throw conflict(NOT_ON);
  const codes = newRecoveryCodes();
  await db()
    .update(secondFactors)
    .set({ recovery_hashes: codes.map(hashRecoveryCode) })
    .where(eq(secondFactors.user_id, user.id));
  return codes;
}

/** Turns the factor on, ends the sessions that began without it, and returns the recovery codes. */
export function confirmFactor(
  { user, sessionId }: { user: UserRecord; sessionId: number },
  code: string,
): Promise<string[]> {
  return transaction(async () => {
    const isOffered = and(eq(secondFactors.user_id, user.id), isNull(secondFactors.confirmed_at));
    const [offered] = await db().select().from(secondFactors).where(isOffered).for('update');
    if (!offered) throw conflict('There is no set-up to confirm. Please start again.');
    const last_step = stepOf(offered.secret, code);
    if (!last_step) throw invalid('That code is wrong. Try the one that shows now.', 'code');

    await db().update(secondFactors).set({ confirmed_at: now(), last_step }).where(isOffered);
    await endSessions(and(eq(sessions.user_id, user.id), ne(sessions.id, sessionId)));
    await mailChange(user, 'on', `Logging in as ${user.email} now needs a code from an app.`);
    return replaceRecoveryCodes(user);
  });
}

export function removeFactor(user: UserRecord): Promise<void> {
  return transaction(async () => {
    if (!(await activeFactor(user))) throw conflict(NOT_ON);
    await db().delete(secondFactors).where(eq(secondFactors.user_id, user.id));
    await forgiveGuesses(user.id);
    await mailChange(user, 'off', `The password alone now opens the account of ${user.email}.`);
  });
}

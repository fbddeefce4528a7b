import type { IncomingHttpHeaders } from 'node:http';
import type { Device, NewDevice } from '@brushwork/contracts/api/devices';
import { DEVICE_LIMITS } from '@brushwork/contracts/thresholds';
import { and, eq } from 'drizzle-orm';
import { noteForAudit } from '../audit/record';
import { bearerToken } from '../http/bearer';
import { notify } from '../notifications/notify';
import { now } from '../platform/clock';
import { db, onlyRow } from '../platform/database/database';
import { conflict, invalid, notFound, Refusal } from '../platform/errors';
import { type RateLimit, spend } from '../platform/rate-limit';
import { hashToken, randomToken } from '../platform/tokens';
import { withMemberLock } from '../points/ledger';
import type { PromotionRecord } from '../promotions/queries';
import type { Member } from '../users/member';
import { users } from '../users/tables';
import { type DeviceRecord, devices } from './tables';

/** Counted by person, so that more tokens buy no more calls. */
const CALLS: RateLimit = {
  name: 'device-readings',
  max: DEVICE_LIMITS.callsPerHour,
  windowMinutes: 60,
  message: 'Your devices are sending too often.',
};

function present({ id, name, created_at, last_used_at }: DeviceRecord): Device {
  return {
    id,
    name,
    created_at: created_at.toISOString(),
    last_used_at: last_used_at?.toISOString() ?? null,
  };
}

export async function devicesOf(userId: number): Promise<Device[]> {
  const own = eq(devices.user_id, userId);
  return (await db().select().from(devices).where(own).orderBy(devices.id)).map(present);
}

export function addDevice(member: Member, name: string): Promise<NewDevice> {
  return withMemberLock(member, async () => {
    const others = await devicesOf(member.user.id);
    if (others.some((other) => other.name === name)) {
      throw invalid('You have a device with that name. Choose another, or revoke it.', 'name');
    }
    if (others.length >= DEVICE_LIMITS.perPerson) {
      throw conflict(`You can have up to ${DEVICE_LIMITS.perPerson} devices. Revoke one first.`);
    }
    const token = randomToken();
    const values = { user_id: member.user.id, name, token_hash: hashToken(token) };
    return { ...present(onlyRow(await db().insert(devices).values(values).returning())), token };
  });
}

export async function revokeDevice(userId: number, id: number): Promise<void> {
  const [revoked] = await db()
    .delete(devices)
    .where(and(eq(devices.user_id, userId), eq(devices.id, id)))
    .returning();
  if (!revoked) throw notFound('Device');
  noteForAudit({ about_user_id: userId });
}

/** A phone automation shows nothing when it works, so this is how its owner learns that it does. */
function announceFirstCall({ id, user_id, name }: DeviceRecord): Promise<void> {
  return notify({
    userId: user_id,
    type: 'device',
    key: `device:${id}`,
    title: 'Device connected',
    message: `${name} has made its first call.`,
    link: '/settings/devices',
  });
}

/** The participant whose token a request carries. A token works only on their promotion's host. */
export async function admitDevice(
  promotion: PromotionRecord,
  headers: IncomingHttpHeaders,
): Promise<Member> {
  const hasToken = eq(devices.token_hash, hashToken(bearerToken(headers) ?? ''));
  const [found] = await db()
    .select({ user: users, device: devices })
    .from(devices)
    .innerJoin(users, eq(users.id, devices.user_id))
    .where(and(hasToken, eq(users.promotion_id, promotion.id)));
  if (!found) {
    const message = 'This device token is missing, wrong or revoked. Make a new one in Settings.';
    throw new Refusal(401, message, undefined, { 'www-authenticate': 'Bearer' });
  }
  await spend(CALLS, found.user.id);
  await db().update(devices).set({ last_used_at: now() }).where(hasToken);
  if (!found.device.last_used_at) await announceFirstCall(found.device);
  return { user: found.user, promotion };
}

import { z } from 'zod';
import { FOR_MASTERS } from '../access';
import { PARTICIPANT_ROLES } from '../roles';
import { defineRoutes } from '../route';
import { DEVICE_LIMITS } from '../thresholds';
import { amount, dayAmount } from './amounts';
import { day, id, idText, instant, nothing, one, requiredText } from './schemas';

const { daysPerCall, nameLength } = DEVICE_LIMITS;
const FOR_OWNERS = { who: PARTICIPANT_ROLES, flag: 'is_devices_enabled' } as const;

const device = z.object({
  id,
  name: z.string(),
  created_at: instant,
  last_used_at: instant.nullable(),
});
export type Device = z.infer<typeof device>;

const newDevice = device.extend({ token: z.string() });
export type NewDevice = z.infer<typeof newDevice>;

/** A day's totals so far. Without a date, the day is the participant's today. */
const reading = z
  .object({ date: day, steps: amount('steps'), minutes: amount('minutes') })
  .partial();
export type Reading = z.infer<typeof reading>;

/** One reading by itself, which is easiest for a phone automation, or several in `readings`. */
const sentReadings = reading.extend({
  readings: z
    .array(reading)
    .min(1, 'Send at least one day.')
    .max(daysPerCall, `Send ${daysPerCall} days or fewer at a time.`)
    .optional(),
});
export type SentReadings = z.infer<typeof sentReadings>;

const counted = dayAmount.omit({ can_type: true });

const readingResult = z.discriminatedUnion('status', [
  z.object({ date: day, status: z.literal('saved'), steps: counted, minutes: counted }),
  z.object({ date: day, status: z.literal('refused'), reason: z.string() }),
]);
export type ReadingResult = z.infer<typeof readingResult>;

export const deviceRoutes = defineRoutes({
  'GET /api/devices': {
    summary: "The caller's devices",
    access: FOR_OWNERS,
    response: one(z.array(device)),
  },
  'POST /api/devices': {
    summary: 'Make a device token. Only this answer holds it.',
    access: { ...FOR_OWNERS, private: true },
    body: z.object({ name: requiredText('Name', nameLength) }),
    response: one(newDevice),
    status: 201,
  },
  'DELETE /api/devices/{id}': {
    summary: "Revoke one of the caller's device tokens",
    access: FOR_OWNERS,
    params: { id: idText },
    response: nothing,
  },
  'POST /api/device_readings': {
    summary: 'Send daily steps and minutes, with `Authorization: Bearer` and a device token',
    access: { who: 'anyone', flag: 'is_devices_enabled', token: 'device' },
    body: sentReadings,
    response: one(z.array(readingResult)),
  },
  'GET /api/users/{id}/devices': {
    summary: "A user's devices",
    access: FOR_MASTERS,
    params: { id: 'managed_user' },
    response: one(z.array(device)),
  },
  'DELETE /api/users/{id}/devices/{device_id}': {
    summary: "Revoke a user's device token",
    access: FOR_MASTERS,
    params: { id: 'managed_user', device_id: idText },
    response: nothing,
  },
});
export type DeviceRoutes = typeof deviceRoutes;

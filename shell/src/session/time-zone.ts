import type { Session } from '@brushwork/contracts/api/sessions';

const DAY_SECONDS = 86_400;

/** The zone that decides the visitor's "today". Undefined, for the browser's, outside a promotion. */
export function zoneOf({ user, promotion }: Session): string | undefined {
  return user?.profile.time_zone ?? promotion?.time_zone;
}

/** As `YYYY-MM-DD`, which is how Sweden writes dates. */
export function dayIn(instant: string, timeZone: string | undefined): string {
  return new Date(instant).toLocaleDateString('sv-SE', { timeZone });
}

/** By the clock on the wall, so it is an hour out until a change to or from summer time has passed. */
export function msUntilMidnight(instant: string, timeZone: string | undefined): number {
  const time = new Date(instant).toLocaleTimeString('en-GB', { timeZone, hourCycle: 'h23' });
  const seconds = time.split(':').reduce((total, part) => total * 60 + Number(part), 0);
  return (DAY_SECONDS - seconds) * 1000;
}

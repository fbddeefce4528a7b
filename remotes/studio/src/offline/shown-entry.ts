import type { Entry, EntryActivity, FeelsValue } from '@brushwork/contracts/api/entries';
import type { Promotion } from '@brushwork/contracts/api/promotions';

/** A log or unlog that was made offline, and that the server has not seen yet. */
export interface WaitingLog {
  date: string;
  activity_id: number;
  name: string;
  feels_value: FeelsValue | null;
  isUnlog: boolean;
}

export type ShownLog = EntryActivity & { is_waiting?: boolean };

/** A day as the participant has left it. Its points are only those that the server has given. */
export interface ShownEntry extends Entry {
  entry_activities: ShownLog[];
}

type Calendar = Pick<Promotion, 'current_date' | 'ends_on' | 'has_ended' | 'has_logging_ended'>;

const OPEN = { available: true, locked: false, locked_reason: null };

/** Opens a day that has come since the server last spoke, and adds what is waiting. */
export function shownEntry(
  entry: Entry,
  waiting: readonly WaitingLog[],
  calendar: Calendar,
): ShownEntry {
  const { recorded_on: day } = entry;
  const hasCome = !entry.available && day <= calendar.current_date && !calendar.has_logging_ended;
  const changes = waiting.filter(({ date }) => date === day);
  const logs = new Map<number, ShownLog>(
    entry.entry_activities.map((log) => [log.activity_id, log]),
  );
  for (const { activity_id, name, feels_value, isUnlog } of changes) {
    const saved = logs.get(activity_id) ?? { activity_id, name, category: '', points: 0 };
    if (isUnlog) logs.delete(activity_id);
    else logs.set(activity_id, { ...saved, feels_value, is_waiting: true });
  }
  return { ...entry, ...(hasCome && OPEN), entry_activities: [...logs.values()] };
}

/** The Studio shows the latest open day. Offline, that may be later than the one it was sent. */
export function latestEntry(entry: Entry | null, calendar: Calendar): Entry | null {
  if (!entry || calendar.has_logging_ended) return null;
  const day = calendar.has_ended ? calendar.ends_on : calendar.current_date;
  if (entry.recorded_on >= day) return entry;
  const nothing = { notes: '', total_points: 0, entry_activities: [], extra_points: [] };
  return { ...OPEN, ...nothing, recorded_on: day, is_recorded: false, has_extras: false };
}

import type { Entry, EntryRoutes, FeelsValue } from '@brushwork/contracts/api/entries';
import type { Studio } from '@brushwork/contracts/api/works';
import { createOutbox, usePromotion, useWaitingWrites } from '@brushwork/shared/platform';
import { formatDay } from '@brushwork/shared/ui';
import { latestEntry, type ShownEntry, shownEntry, type WaitingLog } from './shown-entry';

const LOG = 'PUT /api/entries/{date}/activities/{activity_id}';
const UNLOG = 'DELETE /api/entries/{date}/activities/{activity_id}';

const outbox = createOutbox<EntryRoutes>();

export interface NamedActivity {
  id: number;
  name: string;
}

/** Undefined when the change has to wait. */
type Saved = Promise<{ data: Entry } | undefined>;

export function sendLog(
  date: string,
  { id, name }: NamedActivity,
  feels_value: FeelsValue | null,
): Saved {
  return outbox(LOG, {
    params: { date, activity_id: id },
    body: { feels_value },
    label: name,
    detail: `Log for ${formatDay(date)}`,
  });
}

export function sendUnlog(date: string, { id, name }: NamedActivity): Saved {
  return outbox(UNLOG, {
    params: { date, activity_id: id },
    label: name,
    detail: `Unlog for ${formatDay(date)}`,
  });
}

function useWaitingLogs(): WaitingLog[] {
  return useWaitingWrites()
    .filter(({ call }) => call === LOG || call === UNLOG)
    .map(({ call, params, body, label }) => ({
      ...(params as Pick<WaitingLog, 'date' | 'activity_id'>),
      feels_value: (body as Pick<WaitingLog, 'feels_value'> | undefined)?.feels_value ?? null,
      name: label,
      isUnlog: call === UNLOG,
    }));
}

export function useShownEntries(entries: readonly Entry[] = []): ShownEntry[] {
  const waiting = useWaitingLogs();
  const promotion = usePromotion();
  return entries.map((entry) => shownEntry(entry, waiting, promotion));
}

export function useShownStudio(studio: Studio | undefined): Studio | undefined {
  const latest = latestEntry(studio?.entry ?? null, usePromotion());
  const [entry = null] = useShownEntries(latest ? [latest] : []);
  return studio && { ...studio, entry };
}

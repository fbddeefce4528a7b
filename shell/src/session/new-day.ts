import { bus, queryClient } from '@brushwork/shared/platform';
import { follow } from '../state/store';
import { currentSession, refreshSession } from './session';
import { selectSession } from './session-slice';
import { msUntilMidnight, zoneOf } from './time-zone';

/** Asking every hour mends a timer that slept, or that ran across a change of summer time. */
const MAX_WAIT_MS = 3_600_000;
const RETRY_MS = 60_000;
/** Spreads out the tabs that all reach midnight together. */
const JITTER_MS = 8000;

/** Brings on the new day after midnight by the server's time. The browser's only measures waits. */
export function followTheDay(): void {
  let timer: ReturnType<typeof setTimeout> | undefined;

  function askIn(delay: number): void {
    clearTimeout(timer);
    timer = setTimeout(() => {
      // An answer replaces this retry with the next wait.
      askIn(RETRY_MS);
      void refreshSession();
    }, delay);
  }

  follow(
    (state) => selectSession(state).now,
    (now) => {
      const wait = Math.min(msUntilMidnight(now, zoneOf(currentSession())), MAX_WAIT_MS);
      askIn(wait + Math.random() * JITTER_MS);
    },
  );

  let shownDay = currentSession().promotion?.current_date;
  follow(
    (state) => selectSession(state).promotion?.current_date,
    (date) => {
      if (!date || date === shownDay) return;
      shownDay = date;
      void queryClient.invalidateQueries();
      bus.publish('day.changed', { date });
    },
  );
}

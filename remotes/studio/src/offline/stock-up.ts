import { usePromotion } from '@brushwork/shared/platform';
import { useEffect, useState } from 'react';
import { useActivities, useWeekEntries } from '../logging/queries';

/** Lets the painting go first. */
const DELAY_MS = 1000;

/** Keeps what logging needs on the device and up to date, before the connection is lost. */
export function useStockUp(): void {
  const { has_started, has_logging_ended, current_week, weeks } = usePromotion();
  const [isDue, setDue] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setDue(true), DELAY_MS);
    return () => clearTimeout(timer);
  }, []);

  const inBackground = {
    enabled: isDue && has_started && !has_logging_ended,
    meta: { isOptional: true },
  };
  useActivities(inBackground);
  useWeekEntries(current_week, inBackground);
  // The week may turn before the connection is back.
  useWeekEntries(Math.min(current_week + 1, weeks), inBackground);
}

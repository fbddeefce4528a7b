import { usePromotion, useUser } from '@brushwork/shared/platform';
import { addDays, formatDay } from '@brushwork/shared/ui';
import { useMemo } from 'react';

export interface Times {
  /** "2:05 PM". */
  time: (instant: string) => string;
  /** "Today", "Yesterday" or "Mar 7". */
  day: (instant: string) => string;
}

/** Writes instants in the user's own zone. */
export function useTimes(): Times {
  const { time_zone, current_date } = usePromotion();
  const timeZone = useUser().profile.time_zone ?? time_zone;
  return useMemo(() => {
    const clock = new Intl.DateTimeFormat('en-US', { timeStyle: 'short', timeZone });
    const isoDay = new Intl.DateTimeFormat('en-CA', { timeZone });
    const named = { [current_date]: 'Today', [addDays(current_date, -1)]: 'Yesterday' };
    return {
      time: (instant) => clock.format(new Date(instant)),
      day(instant) {
        const day = isoDay.format(new Date(instant));
        return named[day] ?? formatDay(day, 'short');
      },
    };
  }, [timeZone, current_date]);
}

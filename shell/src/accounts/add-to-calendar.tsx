import type { Promotion } from '@brushwork/contracts/api/promotions';
import { addDays, buttonClass } from '@brushwork/shared/ui';
import { CalendarPlus } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './accounts.module.css';

function googleAddress({ program_name, starts_on, ends_on }: Promotion): string {
  const query = new URLSearchParams({
    action: 'TEMPLATE',
    text: program_name,
    // An all-day event ends on the day after its last.
    dates: `${starts_on}/${addDays(ends_on, 1)}`.replaceAll('-', ''),
    details: `Log your activities at ${location.origin}`,
  });
  return `https://calendar.google.com/calendar/render?${query}`;
}

export function AddToCalendar({ promotion }: { promotion: Promotion }): ReactElement | null {
  if (promotion.has_ended) return null;
  return (
    <div className={styles.row}>
      <a
        href={`/api/promotions/${promotion.id}/calendar`}
        download
        className={buttonClass('secondary')}
      >
        <CalendarPlus />
        Add to Calendar
      </a>
      <a
        href={googleAddress(promotion)}
        target="_blank"
        rel="noreferrer"
        className={buttonClass('quiet')}
      >
        Google Calendar
      </a>
    </div>
  );
}

import { ICalCalendar } from 'ical-generator';
import { addDays, type Day } from '../calendar/days';
import type { Download } from '../http/route';
import { now } from '../platform/clock';
import { invalid } from '../platform/errors';
import { promotionOrigin } from '../promotions/hosts';
import type { PromotionRecord } from '../promotions/queries';

interface EventText {
  title?: string;
  details?: string;
  dtstart?: Day;
  dtend?: Day;
}

export function calendarFile(promotion: PromotionRecord, wanted: EventText): Download {
  const url = promotionOrigin(promotion);
  const {
    title = promotion.program_name,
    details = `Log your activities at ${url}`,
    dtstart = promotion.starts_on,
    dtend = promotion.ends_on,
  } = wanted;
  if (dtend < dtstart) throw invalid('The event must not end before it starts.', 'dtend');

  const calendar = new ICalCalendar({ prodId: { company: 'Brushwork', product: 'Brushwork' } });
  calendar.createEvent({
    // The same id each time, so that adding it again updates the event.
    id: `promotion-${promotion.id}-${dtstart}@${new URL(url).hostname}`,
    stamp: now(),
    allDay: true,
    start: dtstart,
    // An all-day event ends on the day after its last.
    end: addDays(dtend, 1),
    summary: title,
    description: details,
    url,
  });
  return {
    body: Buffer.from(calendar.toString()),
    contentType: 'text/calendar; charset=utf-8',
    fileName: `${promotion.subdomain}.ics`,
  };
}

import { z } from 'zod';
import { LIMITS } from '../limits';
import { defineRoutes } from '../route';
import { day, instant, one, text } from './schemas';

export const welcomeRoutes = defineRoutes({
  'GET /api/promotions/{id}/launch': {
    summary: "When the site opens to everybody, and the server's time to count from",
    access: { who: 'anyone' },
    params: { id: 'promotion' },
    response: one(z.object({ launches_at: instant, now: instant })),
  },
  'POST /api/promotions/{id}/authenticate': {
    summary: 'Give the pilot password, and receive a cookie that lifts the launch gate for a day',
    access: { who: 'anyone' },
    params: { id: 'promotion' },
    body: z.object({ password: text('Pilot password', LIMITS.passwordLength) }),
    response: one(z.object({ message: z.string() })),
  },
  'GET /api/promotions/{id}/calendar': {
    summary: "An iCalendar file with one all-day event, by default the promotion's name and dates",
    access: { who: 'anyone', anyHost: true },
    params: { id: 'promotion' },
    query: z.object({
      title: text('Title', 200).optional(),
      details: text('Details', 1000).optional(),
      dtstart: day.optional(),
      /** The last day of the event. */
      dtend: day.optional(),
    }),
    response: 'file',
  },
});
export type WelcomeRoutes = typeof welcomeRoutes;

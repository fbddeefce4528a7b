import { z } from 'zod';
import { PROMOTION_FLAGS } from '../flags';
import { PARTICIPANT_ROLES } from '../roles';
import { defineRoutes } from '../route';
import { promotion } from './promotions';
import { day, id, instant, one, text } from './schemas';
import { teamDetails } from './teams';

const fixtureUser = z.object({
  /** The account is `<name>@example.com`, with the demo password. */
  name: z.string().regex(/^[a-z][a-z0-9]{0,29}$/),
  role: z.enum(PARTICIPANT_ROLES).default('User'),
  onboarded: z.boolean().default(true),
  /** Whether they have answered the follow-up survey and the evaluations, where those are due. */
  forms_done: z.boolean().default(false),
  /** Whether first-visit popups and tutorials count as seen. */
  seen_tutorials: z.boolean().default(true),
  time_zone: text('Time zone', 64).optional(),
  /** Whether their first work has a picture. */
  picture: z.boolean().default(false),
  /** How many quizzes they have passed, in the order of the activity list. */
  quizzes: z.number().int().min(0).max(40).default(0),
  /** How many activities they have logged, filling the days from the start. */
  logs: z.number().int().min(0).max(112).default(0),
});

/** By default it starts with the program, and enrolment is open from a week before to its end. */
const fixtureCompetition = z.object({
  enrollment_starts_on: day.exactOptional(),
  enrollment_ends_on: day.exactOptional(),
  competition_starts_on: day.exactOptional(),
  comp_length: z.int().min(1).max(56).default(42),
  team_size_min: z.int().min(1).max(50).exactOptional(),
  team_size_max: z.int().min(1).max(50).exactOptional(),
  freeze_team_scores: z.int().min(0).max(30).exactOptional(),
  works_value: z.int().min(1).max(10_000).exactOptional(),
  /** What ticking any behaviour pays. */
  behavior_points: z.int().min(1).max(1000).optional(),
  /** `members` names users of the fixture. The first leads. */
  teams: z
    .array(
      teamDetails.omit({ file_id: true }).extend({ members: z.array(z.string()).min(1).max(50) }),
    )
    .max(60)
    .default([]),
});

export const fixture = z.object({
  /** Which program day today is: 1 is the first, and 0 the day before it. */
  day: z.number().int().min(-365).max(365).default(10),
  /** Overrides `day`. */
  starts_on: day.optional(),
  /** Where the promotion's own clock starts. */
  now: instant.optional(),
  weeks: z.literal([6, 8]).default(6),
  time_zone: text('Time zone', 64).default('America/New_York'),
  launched: z.boolean().default(true),
  /** With one, registration is open from today to those who give it. */
  pilot_password: text('Pilot password', 128).optional(),
  is_registration_closed: z.boolean().optional(),
  max_participants: z.number().int().min(0).max(100_000).optional(),
  allowed_email_domains: z.array(text('Domain', 253).toLowerCase()).max(20).optional(),
  coordinators: z.array(text('Address', 254).toLowerCase()).max(20).optional(),
  flags: z.partialRecord(z.enum(PROMOTION_FLAGS), z.boolean()).default({}),
  works_point_value: z.number().int().min(20).max(10_000).optional(),
  max_activities_day: z.number().int().min(1).max(40).optional(),
  android_app_link: z
    .url({ protocol: /^https$/ })
    .max(500)
    .optional(),
  ios_app_link: z
    .url({ protocol: /^https$/ })
    .max(500)
    .optional(),
  /** Switches teams on, unless `flags` says otherwise. */
  competition: fixtureCompetition.optional(),
  users: z.array(fixtureUser).max(60).default([]),
});
export type Fixture = z.infer<typeof fixture>;
export type FixtureInput = z.input<typeof fixture>;

export const createdFixture = z.object({
  promotion,
  /** The address of the new promotion's site. */
  origin: z.string(),
  password: z.string(),
  users: z.array(z.object({ id, name: z.string(), email: z.string() })),
});
export type CreatedFixture = z.infer<typeof createdFixture>;

export const sentMail = z.object({
  id,
  to: z.string(),
  subject: z.string(),
  text: z.string(),
  html: z.string(),
  headers: z.record(z.string(), z.string()),
  created_at: instant,
});
export type SentMail = z.infer<typeof sentMail>;

export const demoRoutes = defineRoutes({
  'POST /api/demo/fixtures': {
    summary: 'Make a promotion of its own for a test, on a new subdomain',
    access: { who: 'anyone', demoOnly: true, anyHost: true },
    body: fixture,
    response: one(createdFixture),
    status: 201,
  },
  'PUT /api/demo/clock': {
    summary: "Set the clock of the host's promotion, and run whatever has become due",
    access: { who: 'anyone', demoOnly: true },
    body: z.object({ now: instant }),
    response: one(z.object({ now: instant })),
  },
  'GET /api/demo/mail': {
    summary: "The newest 200 messages of the host's promotion, or of all on the dashboard host",
    access: { who: 'anyone', demoOnly: true, anyHost: true },
    query: z.object({ to: text('Address', 254).optional() }),
    response: one(z.array(sentMail)),
  },
});
export type DemoRoutes = typeof demoRoutes;

import type { Keyword } from '@brushwork/contracts/api/keywords';
import { pointsWord } from '@brushwork/contracts/points-text';
import { spellDay } from '../calendar/days';
import { weekCount } from '../calendar/program';
import type { PromotionRecord } from '../promotions/queries';
import type { UserRecord } from '../users/tables';
import { escapeHtml } from './html';

/** Whoever the text is for. They need no account: a person on the roster has a name too. */
export interface Reader {
  user: Pick<UserRecord, 'first_name' | 'last_name'> | null;
  promotion: PromotionRecord;
}

/** The merge tags that an editor can write as `{{name}}`. */
const KEYWORDS = new Map<string, { label: string; read: (reader: Reader) => string | number }>([
  ['first_name', { label: "Reader's first name", read: ({ user }) => user?.first_name ?? '' }],
  ['last_name', { label: "Reader's last name", read: ({ user }) => user?.last_name ?? '' }],
  ['program_name', { label: 'Program name', read: ({ promotion }) => promotion.program_name }],
  [
    'organization_name',
    { label: 'Organization name', read: ({ promotion }) => promotion.organization.name },
  ],
  ['starts_on', { label: 'First day', read: ({ promotion }) => spellDay(promotion.starts_on) }],
  ['ends_on', { label: 'Last day', read: ({ promotion }) => spellDay(promotion.ends_on) }],
  [
    'logging_ends_on',
    { label: 'Last day to log', read: ({ promotion }) => spellDay(promotion.logging_ends_on) },
  ],
  ['weeks', { label: 'Number of weeks', read: ({ promotion }) => weekCount(promotion) }],
  ['goal', { label: 'Program goal', read: ({ promotion }) => promotion.default_goal }],
  [
    'points',
    {
      label: 'The word for points',
      read: ({ promotion }) => pointsWord(2, promotion),
    },
  ],
  [
    'entry_points',
    { label: 'Points for an activity', read: ({ promotion }) => promotion.entry_points },
  ],
  [
    'trivia_points',
    { label: 'Points for a quiz', read: ({ promotion }) => promotion.trivia_points },
  ],
  [
    'bonus_points',
    { label: 'Points for a bonus', read: ({ promotion }) => promotion.bonus_points },
  ],
  [
    'works_point_value',
    { label: 'Points for a painting', read: ({ promotion }) => promotion.works_point_value },
  ],
  [
    'max_activities_day',
    { label: 'Activities a day', read: ({ promotion }) => promotion.max_activities_day },
  ],
]);

export function keywordsFor(reader: Reader): Keyword[] {
  return [...KEYWORDS].map(([name, { label, read }]) => ({
    tag: `{{${name}}}`,
    label,
    value: String(read(reader)),
  }));
}

function fill(template: string, reader: Reader, encode: (value: string) => string): string {
  return template.replace(/\{\{(\w+)\}\}/g, (tag, name: string) => {
    const value = KEYWORDS.get(name)?.read(reader);
    return value === undefined ? tag : encode(String(value));
  });
}

export const fillText = (text: string, reader: Reader): string => fill(text, reader, String);

/** Sanitise the result: a tag may stand where escaping is not enough, such as in a link's address. */
export const fillHtml = (html: string, reader: Reader): string => fill(html, reader, escapeHtml);

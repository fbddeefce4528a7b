import { spellDay } from '../calendar/days';
import { weekCount } from '../calendar/program';
import type { Viewer } from '../users/member';
import { escapeHtml } from './html';

/** The merge tags that an editor can write as `{{name}}`. */
const KEYWORDS = new Map<string, (viewer: Viewer) => string | number>([
  ['first_name', ({ user }) => user?.first_name ?? ''],
  ['program_name', ({ promotion }) => promotion.program_name],
  ['organization_name', ({ promotion }) => promotion.organization.name],
  ['starts_on', ({ promotion }) => spellDay(promotion.starts_on)],
  ['ends_on', ({ promotion }) => spellDay(promotion.ends_on)],
  ['logging_ends_on', ({ promotion }) => spellDay(promotion.logging_ends_on)],
  ['weeks', ({ promotion }) => weekCount(promotion)],
  ['goal', ({ promotion }) => promotion.default_goal],
  ['points', ({ promotion }) => promotion.point_label_plural.toLowerCase()],
  ['entry_points', ({ promotion }) => promotion.entry_points],
  ['trivia_points', ({ promotion }) => promotion.trivia_points],
  ['bonus_points', ({ promotion }) => promotion.bonus_points],
  ['works_point_value', ({ promotion }) => promotion.works_point_value],
  ['max_activities_day', ({ promotion }) => promotion.max_activities_day],
]);

function fill(template: string, viewer: Viewer, encode: (value: string) => string): string {
  return template.replace(/\{\{(\w+)\}\}/g, (tag, name: string) => {
    const value = KEYWORDS.get(name)?.(viewer);
    return value === undefined ? tag : encode(String(value));
  });
}

export const fillText = (text: string, viewer: Viewer): string => fill(text, viewer, String);

/** Sanitise the result: a tag may stand where escaping is not enough, such as in a link's address. */
export const fillHtml = (html: string, viewer: Viewer): string => fill(html, viewer, escapeHtml);

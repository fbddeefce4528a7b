import type { Stats } from '@brushwork/contracts/api/stats';
import { pointsWord } from '@brushwork/contracts/points-text';
import { escapeHtml } from '../content/html';
import type { PromotionRecord } from '../promotions/queries';
import { sumOf } from './groups';

const strong = (text: string): string => `<strong>${text}</strong>`;
const share = (part: number, whole: number): string => `${Math.round((100 * part) / whole)}%`;

function counted(count: number, one: string, many: string): string {
  return `${count.toLocaleString('en-US')} ${count === 1 ? one : many}`;
}
const people = (count: number): string => counted(count, 'person', 'people');

function aboutJoining({ totals: { registered, eligible, active } }: Stats): string {
  const ofRoster = eligible >= registered && eligible > 0;
  const against = ofRoster ? `, ${share(registered, eligible)} of the roster` : '';
  return `${strong(people(registered))} registered${against}. ${share(active, registered)} of them logged at least one activity.`;
}

function aboutStaying({ weeks }: Stats): string | undefined {
  const [first] = weeks;
  const last = weeks.at(-1);
  if (!first || !last || first === last) return undefined;
  return `${people(first.active)} logged in week 1, and ${strong(`${last.active.toLocaleString('en-US')} in week ${last.week}`)}.`;
}

function aboutEffort({ totals }: Stats, promotion: PromotionRecord): string {
  const { activities_logged, works_completed, reached_goal, registered } = totals;
  const goal = `${promotion.default_goal} ${escapeHtml(pointsWord(promotion.default_goal, promotion))}`;
  return `They logged ${strong(counted(activities_logged, 'activity', 'activities'))} and finished ${counted(works_completed, 'painting', 'paintings')}. ${strong(people(reached_goal))} (${share(reached_goal, registered)}) reached the goal of ${goal}.`;
}

function aboutTeams({ teams }: Stats): string | undefined {
  if (!teams?.official) return undefined;
  return `${counted(teams.official, 'team', 'teams')} competed.`;
}

function aboutFeelings({ feelings }: Stats): string | undefined {
  if (!feelings) return undefined;
  const { better, same, worse } = feelings;
  return `When asked how an activity had left them feeling, they said ${strong(`better ${share(better, better + same + worse)} of the time`)}.`;
}

function aboutSurvey({ survey: { name, items } }: Stats): string | undefined {
  if (!items.some(({ latest }) => latest !== null)) return undefined;
  const mean = (read: (item: (typeof items)[number]) => number): string =>
    (sumOf(items, read) / items.length).toFixed(1);
  const change = `from ${mean(({ first }) => first)} to ${mean(({ latest }) => latest ?? 0)}`;
  const answered = Math.max(...items.map((item) => item.people));
  return `Among ${people(answered)} who took the ${escapeHtml(name)} at the start and at the end, the average rating went ${strong(change)} out of 7. These are their own ratings, and there was no comparison group.`;
}

/** What the figures say, in a few sentences of HTML. */
export function findingsIn(stats: Stats, promotion: PromotionRecord): string {
  if (stats.totals.registered === 0) return '<p>Nobody has registered here.</p>';
  const findings = [aboutJoining, aboutStaying, aboutEffort, aboutTeams, aboutFeelings, aboutSurvey]
    .map((describe) => describe(stats, promotion))
    .filter(Boolean);
  return `<ul>${findings.map((finding) => `<li>${finding}</li>`).join('')}</ul>`;
}

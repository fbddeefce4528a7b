import { expect, test } from 'vitest';
import { homeFor, weekIn } from './places';

test.for([
  ['no team', null, false, '/artprize/join', '/artprize/awards'],
  ['a pending team', 1, false, '/artprize/myteam', '/artprize/awards'],
  ['an official team', 1, true, '/artprize/myteam', '/artprize/myteam'],
])('where someone with %s goes', ([, team_id, on_official_team, during, after]) => {
  expect(homeFor({ team_id, on_official_team }, { during_enrollment: true })).toBe(during);
  expect(homeFor({ team_id, on_official_team }, { during_enrollment: false })).toBe(after);
});

test('only weeks that have begun can be opened', () => {
  const weeks = ['0', '2', '3', '1.5', 'x', undefined].map((text) =>
    weekIn(text, { current_week: 2 }),
  );
  expect(weeks.filter(Boolean)).toEqual([2]);
  expect(weekIn('1', { current_week: 0 })).toBe(1);
});

import { expect, test } from 'vitest';
import { likeText, postedWhen } from './wording';

test.for([
  [['Me'], true, 'You like this'],
  [['Bo'], false, 'Bo likes this'],
  [['Me', 'Bo'], true, 'You and Bo like this'],
  [['Al', 'Bo'], false, 'Al and Bo like this'],
  [['Me', 'Bo', 'Cy'], true, 'You, Bo and Cy like this'],
  [['Me', 'Bo', 'Cy', 'Di'], true, '4 people like this'],
])('likes by %j', ([names, liked, text]) => {
  const likes = names.map((full_name) => ({ user: { profile: { full_name } } }));
  expect(likeText({ likes, liked, likes_count: names.length })).toBe(text);
});

test.for([
  ['03-09T11:59:30', 'Just now'],
  ['03-09T11:59:00', '1 minute ago'],
  ['03-09T08:30:00', '3 hours ago'],
  ['03-07T14:05:00', '3/7, 2:05pm'],
  ['03-07T00:00:00', '3/7, 12:00am'],
  ['03-09T12:30:00', '3/9, 12:30pm'],
])('%s, seen at noon on 9 March', ([time, text]) => {
  expect(postedWhen(new Date(`2026-${time}`), new Date('2026-03-09T12:00:00'))).toBe(text);
});

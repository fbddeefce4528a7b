import { expect, test } from 'vitest';
import { menusFor } from './menus';

const entry = (label, more) => ({ label, path: '/', place: 'main', order: 0, when: {}, ...more });
const nobody = { tags: [], counters: {}, promotion: null };
const labels = (items) => items.map(({ label }) => label);

test('entries follow the tags, in order', () => {
  const entries = [
    entry('B', { order: 2, when: { any: ['User'] } }),
    entry('A', { order: 1 }),
    entry('Hidden', { when: { none: ['User'] } }),
    entry('Help', { place: 'footer' }),
  ];
  const menus = menusFor(entries, { ...nobody, tags: ['User'] });
  expect(labels(menus.main)).toEqual(['A', 'B']);
  expect(labels(menus.footer)).toEqual(['Help']);
});

test('main entries past the fifth lead the menu behind them', () => {
  const main = [...'ABCDEFG'].map((label, order) => entry(label, { order }));
  const menus = menusFor([entry('More', { place: 'more' }), ...main], nobody);
  expect(labels(menus.main)).toEqual([...'ABCDE']);
  expect(labels(menus.more)).toEqual(['F', 'G', 'More']);
});

test("an entry takes the promotion's label and the session's counter", () => {
  const entries = [entry('{wall_label}', { counter: 'posts' }), entry('My {location_labels}')];
  const promotion = { wall_label: 'noticeboard', location_labels: ['Campus', 'Floor'] };
  expect(menusFor(entries, { tags: [], counters: { posts: 3 }, promotion }).main).toMatchObject([
    { label: 'Noticeboard', count: 3 },
    { label: 'My Campus', count: 0 },
  ]);
  expect(labels(menusFor(entries, nobody).main)).toEqual(['Wall', 'My location']);
});

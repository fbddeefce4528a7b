import { expect, test } from 'vitest';
import { extendTrail, stepBefore } from './trail';

const step = (pathname, index) => ({ index, pathname, search: '', title: pathname });
const walk = (...paths) => paths.map(step).reduce(extendTrail, []);
const back = (trail, pathname, index) => stepBefore(trail, { pathname, index })?.pathname;

test("back passes over a screen's other tabs, but not its list", () => {
  expect(back(walk('/home', '/settings/personal'), '/settings/goal', 2)).toBe('/home');
  expect(back(walk('/home', '/learn'), '/learn/4', 2)).toBe('/learn');
  expect(back(walk('/home', '/learn'), '/sitemap', 2)).toBe('/learn');
});

test('back never leads forward, or to a page that the history has lost', () => {
  const trail = walk('/home', '/learn', '/learn/4');
  expect(back(trail, '/learn', 1)).toBe('/home');
  expect(back(trail, '/home', 0)).toBeUndefined();
  expect(extendTrail(trail, step('/tips', 1)).map(({ title }) => title)).toEqual([
    '/home',
    '/tips',
  ]);
});

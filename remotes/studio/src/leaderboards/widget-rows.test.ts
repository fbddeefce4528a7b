import { expect, test } from 'vitest';
import { widgetRows } from './widget-rows';

const top = Array.from({ length: 10 }, (_, index) => ({ id: index + 1 }));

test('someone further down takes the tenth row', () => {
  expect(widgetRows(top, { id: 40 })).toEqual([...top.slice(0, 9), { id: 40 }]);
});

test.for([null, { id: 3 }, { id: 10 }])('the top ten stand when the own row is %o', (own) => {
  expect(widgetRows(top, own)).toEqual(top);
});

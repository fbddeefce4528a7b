import { expect, test } from 'vitest';
import { namedFiles } from './named-files';

const call = 'GET /api/news';
const find = (field, answer) => namedFiles([{ call, field, as: 'image' }], { [call]: answer });

test('a file is found by its path in an answer', () => {
  const url = '/api/works/2/files/outline?v=de90-81fb';
  expect(find('data.0.url', { data: [{ url }] })).toEqual([{ url, as: 'image' }]);
});

test.each([undefined, { data: [] }, { data: [null] }, { data: [{ url: 7 }] }])(
  'the answer %j names no file',
  (answer) => expect(find('data.0.url', answer)).toEqual([]),
);

test.each(['https://example.com/a.png', '//example.com/api/a', '/api/../logout', '/api/a"><b'])(
  "%s is not one of the site's files",
  (url) => expect(find('url', { url })).toEqual([]),
);

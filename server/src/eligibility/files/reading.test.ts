import { stringify } from 'csv-stringify/sync';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { workbook } from '../../../test/spreadsheets';
import { headingsAt } from '../../spreadsheets/headings';
import { openSpreadsheet } from '../../spreadsheets/read-spreadsheet';
import { guessLayout, isRosterHeading } from './layout';
import { peopleReader } from './read-people';

const WORDS = { identifier: 'Employee ID', locationLevels: [] };

async function read(content: string | Buffer) {
  const { top, isDelimited, batches, notes } = await openSpreadsheet(
    Buffer.from(content),
    isRosterHeading(WORDS),
  );
  const { layout, question } = guessLayout(top, WORDS);
  const headings = headingsAt(top, layout.header_line);
  const tree = { roots: [], byId: new Map() };
  const reader = peopleReader({ layout, headings, isDelimited, label: WORDS.identifier, tree });
  const people = [];
  const problems = [];
  for await (const rows of batches()) {
    const batch = reader.read(rows);
    people.push(...batch.people.map(({ identifier, details }) => ({ identifier, ...details })));
    problems.push(...batch.problems.map(({ line, reason }) => `${line}: ${reason}`));
  }
  return { people, problems, question, notes };
}

const PEOPLE = [
  { identifier: '00123', first_name: 'José', last_name: 'O’Neil', email: 'jose@example.com' },
  { identifier: 'E-7', first_name: 'Šárka', last_name: 'Lee, Jr.', email: null },
];

const ENCODINGS: Record<string, (text: string) => Buffer> = {
  utf8: (text) => Buffer.from(text),
  utf8Marked: (text) => Buffer.from(`\ufeff${text}`),
  utf16: (text) => Buffer.from(text, 'utf16le'),
  utf16Marked: (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  utf16BigEndian: (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
  windows1252: (text) => Buffer.from(text.replace('’', '\x92').replace('Š', '\x8a'), 'latin1'),
};

test('however a roster is saved, it holds the same people', async () => {
  const saved = fc.record({
    delimiter: fc.constantFrom(',', ';', '\t'),
    ending: fc.constantFrom('\n', '\r\n', '\r'),
    encoding: fc.constantFrom(...Object.keys(ENCODINGS)),
    title: fc.constantFrom([], [['Staff list, as of May; all sites'], []]),
    gap: fc.constantFrom([], [[]], [['', '', '']]),
    order: fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 }),
    padding: fc.constantFrom('', ' ', '\u00a0'),
    headings: fc.constantFrom(
      ['identifier', 'first_name', 'last_name', 'email', 'notes'],
      ['EMPLOYEE ID', 'Given Name', 'Surname', 'E-mail Address', 'Manager Email'],
      ['Emp #', 'First', 'Last', 'Work Email (optional)', 'Department ID'],
    ),
  });
  await fc.assert(
    fc.asyncProperty(
      saved,
      async ({ delimiter, ending, encoding, title, gap, order, padding, headings }) => {
        const [head, first, second] = [
          headings,
          ...PEOPLE.map((person) => [...Object.values(person), 'x']),
        ].map((cells) => order.map((column) => `${padding}${cells[column] ?? ''}${padding}`));
        const text = stringify([...title, head, first, ...gap, second, ...gap], {
          delimiter,
          record_delimiter: ending,
        });
        expect(await read(ENCODINGS[encoding](text))).toMatchObject({
          people: PEOPLE,
          problems: [],
          question: null,
        });
      },
    ),
    { seed: 8, numRuns: 200 },
  );
});

test('a workbook gives identifiers as its cells show them, and names those that it has spoiled', async () => {
  const { people, problems, notes } = await read(
    await workbook({
      Cover: [['Prepared for the wellness program']],
      Staff: [
        ['Employee ID', '', 'Name'],
        [[123, '00000'], '', 'Ortiz, Carmen'],
        [[42, '"E"000\\-000'], '', 'Mary Ann Bell Jr.'],
        [[123456789012, 'General']],
        [[1234, '#,##0']],
        [],
        [[123000000000, '0.00E+00']],
        [[1234567890123450, '0']],
        [[45293, 'd-mmm']],
      ],
    }),
  );
  expect(people).toMatchObject([
    { identifier: '00123', first_name: 'Carmen', last_name: 'Ortiz' },
    { identifier: 'E000-042', first_name: 'Mary Ann', last_name: 'Bell Jr.' },
    { identifier: '123456789012' },
    { identifier: '1234' },
  ]);
  expect(problems).toEqual([
    expect.stringMatching(/^7: .*"1.23E\+11" has been turned into a shortened number/),
    expect.stringMatching(/^8: .*"1.23E\+15"/),
    expect.stringMatching(/^9: .*"2024-01-02" has been turned into a date/),
  ]);
  expect(notes).toEqual([expect.stringContaining('Only the sheet "Staff" was read')]);
});

test.for([
  [',Ann,Lee,', 'Employee ID is required.'],
  ['-----', 'Employee ID is required.'],
  ['a1,Ann,Lee,', '"a1" is on line 2 too'],
  ['"1,23E+11",Ann,Lee,', 'shortened number'],
  ['2,Ann,Lee, Jr.,ann@example.com', 'more cells than there are headings'],
  ['2,Ann,ann@example.com', 'A cell may be missing'],
  ['2,Ann,Lee,ann at example', 'is not an email address'],
  ['2,#N/A,Lee,', 'spreadsheet error #N/A'],
  ['2,"Ann,Lee,\n3,Bo",Ek,', 'runs over several lines'],
  ['ID,First,Last,Email', 'repeats the headings'],
  ['Total: 1', 'a total or a note'],
])('the row %j is rejected by its line', async ([row, reason]) => {
  const { people, problems } = await read(`ID,First,Last,Email\n="A1",Bo,Ek,\n\n${row}\n`);
  expect(people.map(({ identifier }) => identifier)).toEqual(['A1']);
  expect(problems).toEqual([expect.stringMatching(/^4: /)]);
  expect(problems[0]).toContain(reason);
});

test.for([
  ['Badge No,Payroll No\n1,2', 'could be any of "Badge No" (column A) and "Payroll No" (column B)'],
  ['00123,Ann,Lee', 'No heading such as "Employee ID"'],
  ['Name,Email\nAnn Lee,ann@example.com', "holds each person's Employee ID"],
])('%j raises a question', async ([content, question]) => {
  expect((await read(content)).question).toContain(question);
});

describe('a file is refused, with the cause', () => {
  const huge = Buffer.alloc(17 * 1024 * 1024, ' ');
  test.for([
    ['is empty', () => '\n,,\n'],
    ['Line 3', () => 'ID,Name\n1,Ann\n2,"Bo\n3,Cy\n'],
    ['old .xls', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['not text', () => Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
    [
      'mixed or unknown',
      () => Buffer.concat([Buffer.from('ID,Name\n1,José\n2,'), Buffer.from('Zoë', 'latin1')]),
    ],
    ['more than 200 columns', () => 'x,'.repeat(300)],
    ['up to 250,000 rows', () => `ID\n${'1\n'.repeat(250_001)}`],
    ["workbook can't be read", async () => (await workbook({ A: [['ID']] })).subarray(0, 300)],
    ['too large once unpacked', () => workbook({ A: [['ID']] }, { 'xl/styles.xml': huge })],
  ] as const)('%s', async ([cause, make]) => {
    await expect(read(await make())).rejects.toThrow(cause);
  });
});

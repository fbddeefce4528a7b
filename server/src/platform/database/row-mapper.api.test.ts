import { eq, sql } from 'drizzle-orm';
import { expect, test } from 'vitest';
import { createProgram } from '../../../test/program';
import { useSite } from '../../../test/site';
import { paintings } from '../../paintings/tables';
import { users } from '../../users/tables';
import { works } from '../../works/tables';
import { db } from './database';
import { withRowMapper } from './row-mapper';

useSite();

// It leans on Drizzle's private fields, so this is what notices if a new version moves them.
test('a prepared statement gives the rows that Drizzle would', async () => {
  await createProgram({ users: [{ name: 'ann', picture: true }, { name: 'bob' }] });
  const query = db()
    .select({
      work: works,
      artist: { flags: users.flags, name: sql`upper(${users.first_name})`.as('name') },
      painting: { id: paintings.id, made: paintings.created_at },
      mixed: { aspect: paintings.aspect, role: users.role },
      double: sql`${works.sequence} * 2`.mapWith(String),
    })
    .from(works)
    .innerJoin(users, eq(users.id, works.user_id))
    .leftJoin(paintings, eq(paintings.id, works.painting_id))
    .orderBy(works.id);

  const statement = withRowMapper(query.prepare('row_mapper_test'));
  const rows = await statement.execute();
  expect(statement.customResultMapper).toBeTypeOf('function');
  expect(rows.slice(-2).map(({ painting }) => painting === null)).toEqual([false, true]);
  expect(rows).toStrictEqual(await query);
});

import { fileURLToPath } from 'node:url';
import type { Crowd } from '../../crowd/crowd';
import { runSql } from '../../database';
import { withListener } from '../../listener-process';
import { type Call, inTurn, type Load } from '../fire';

const TABLES = `
  create table if not exists bare_entries (
    id integer primary key generated always as identity, user_id integer, points integer);
  create table if not exists bare_totals (user_id integer primary key, points integer);
  insert into bare_totals select user_id, total_points from scores on conflict do nothing;
  analyze bare_totals`;

/** Runs the bare server beside a crowd, with a row of its own for each person. */
export async function withBareServer<Result>(
  { databaseUrl }: Crowd,
  work: (address: URL) => Promise<Result>,
): Promise<Result> {
  await runSql(databaseUrl, TABLES);
  const program = fileURLToPath(new URL('./server.ts', import.meta.url));
  return withListener(['--import', 'tsx', program], { DATABASE_URL: databaseUrl }, ({ address }) =>
    work(address),
  );
}

function bareLoad(address: URL, crowd: Crowd, how: Pick<Call, 'method' | 'body'>): Load {
  const nextUser = inTurn(crowd.userIds);
  return {
    address,
    next() {
      const id = nextUser();
      const isRight = (answer: { user_id: number }): boolean => answer.user_id === id;
      return { ...how, path: `/totals/${id}`, isRight };
    },
  };
}

export const bareReads = (address: URL, crowd: Crowd): Load =>
  bareLoad(address, crowd, { method: 'GET' });

export const bareWrites = (address: URL, crowd: Crowd): Load =>
  bareLoad(address, crowd, { method: 'PUT', body: { points: 10 } });

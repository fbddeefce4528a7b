import { randomBytes } from 'node:crypto';
import pg from 'pg';

export async function runSql<Row extends object>(
  url: string,
  statement: string,
  values?: unknown[],
): Promise<Row[]> {
  const client = new pg.Client(url);
  await client.connect();
  return (await client.query<Row>(statement, values).finally(() => client.end())).rows;
}

/** Lends an empty database on the same server. The one that the address names is left alone. */
export async function withOwnDatabase<Result>(
  serverUrl: string,
  work: (url: string) => Promise<Result>,
): Promise<Result> {
  const name = `brushwork_bench_${randomBytes(6).toString('hex')}`;
  const url = new URL(serverUrl);
  url.pathname = `/${name}`;
  await runSql(serverUrl, `create database ${name}`);
  try {
    return await work(url.href);
  } finally {
    await runSql(serverUrl, `drop database ${name} with (force)`);
  }
}

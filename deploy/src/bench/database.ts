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

const nameIn = (url: string): string => new URL(url).pathname.slice(1);

/** Makes a database beside the one that an address names, and returns its own address. */
export async function createDatabase(besideUrl: string, { isCopy = false } = {}): Promise<string> {
  const url = new URL(besideUrl);
  url.pathname = `/brushwork_bench_${randomBytes(6).toString('hex')}`;
  const template = isCopy ? `template ${nameIn(besideUrl)}` : '';
  await runSql(besideUrl, `create database ${nameIn(url.href)} ${template}`);
  return url.href;
}

export async function dropDatabase(besideUrl: string, url: string): Promise<void> {
  await runSql(besideUrl, `drop database ${nameIn(url)} with (force)`);
}

/** Lends an empty database on the same server. The one that the address names is left alone. */
export async function withOwnDatabase<Result>(
  serverUrl: string,
  work: (url: string) => Promise<Result>,
): Promise<Result> {
  const url = await createDatabase(serverUrl);
  try {
    return await work(url);
  } finally {
    await dropDatabase(serverUrl, url);
  }
}

import { randomBytes } from 'node:crypto';
import pg from 'pg';

/** With `DATABASE_URL`, tests make databases of their own on that server and leave its own alone. */
export const POSTGRES_URL = process.env.DATABASE_URL || undefined;

async function administer(statement: string): Promise<void> {
  const client = new pg.Client(POSTGRES_URL);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

const nameOf = (url: string): string => new URL(url).pathname.slice(1);

/** Returns the new database's address, or undefined when tests run on the embedded database. */
export async function createDatabase(templateUrl?: string): Promise<string | undefined> {
  if (!POSTGRES_URL) return undefined;
  const url = new URL(POSTGRES_URL);
  url.pathname = `/brushwork_test_${randomBytes(6).toString('hex')}`;
  const template = templateUrl ? `template ${nameOf(templateUrl)}` : '';
  await administer(`create database ${nameOf(url.href)} ${template}`);
  return url.href;
}

export async function dropDatabase(url: string | undefined): Promise<void> {
  if (url) await administer(`drop database ${nameOf(url)} with (force)`);
}

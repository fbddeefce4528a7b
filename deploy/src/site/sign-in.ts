import { createInterface } from 'node:readline/promises';
import { Writable } from 'node:stream';
import { type SiteClient, siteClient } from './client';

async function askPassword(email: string): Promise<string> {
  if (!process.stdin.isTTY) throw new Error('Set BRUSHWORK_PASSWORD, or run this in a terminal.');
  process.stderr.write(`Password for ${email}: `);
  const nowhere = new Writable({ write: (_chunk, _encoding, done) => done() });
  const terminal = createInterface({ input: process.stdin, output: nowhere, terminal: true });
  try {
    return await terminal.question('');
  } finally {
    terminal.close();
    process.stderr.write('\n');
  }
}

/** Signs in for as long as the work takes. The password is no flag, since others can read those. */
export async function whileSignedIn<Result>(
  site: URL,
  givenEmail: string | undefined,
  work: (api: SiteClient) => Promise<Result>,
): Promise<Result> {
  const email = givenEmail || process.env.BRUSHWORK_EMAIL;
  if (!email) throw new Error("Give a Master's address with --email or BRUSHWORK_EMAIL.");
  const password = process.env.BRUSHWORK_PASSWORD || (await askPassword(email));

  const api = siteClient(site);
  await api('POST /api/authenticate', { body: { email, password } });
  try {
    return await work(api);
  } finally {
    // The work's own outcome matters more. A session that is left behind expires.
    await api('POST /api/logout').catch(() => undefined);
  }
}

import { execFileSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { CHECKOUT } from '../build/workspaces';
import { runCommand } from '../run-command';
import type { Benchmark } from './benchmark';
import { BENCHMARKS } from './benchmarks';
import { runSql, withOwnDatabase } from './database';
import { describeFigure, type Figure, isMet } from './figure';
import { type ServerPlace, withServer } from './server-process';

interface Result {
  name: string;
  summary: string;
  figures: Figure[];
}

function chosen(names: string[] | undefined): readonly Benchmark[] {
  const known = BENCHMARKS.map(({ name }) => name);
  const unknown = names?.find((name) => !known.includes(name));
  if (unknown)
    throw new Error(`There is no benchmark "${unknown}". There are ${known.join(', ')}.`);
  return BENCHMARKS.filter(({ name }) => names?.includes(name) ?? true);
}

function build(): string {
  const script = join(CHECKOUT, 'scripts/build.js');
  // Its progress goes to stderr, so that `--json` prints nothing else.
  execFileSync(process.execPath, [script], { stdio: ['ignore', process.stderr, 'inherit'] });
  return resolve(CHECKOUT, process.env.BUILD_DIR || 'dist');
}

function describe({ name, summary, figures }: Result): string {
  const lines = figures.map((figure) => `  ${describeFigure(figure)}`);
  return [`${name}: ${summary}`, ...lines].join('\n');
}

async function runAll(
  benchmarks: readonly Benchmark[],
  place: ServerPlace,
  onResult: (result: Result) => void,
): Promise<Result[]> {
  const sql = <Row extends object>(statement: string, values?: unknown[]): Promise<Row[]> =>
    runSql<Row>(place.databaseUrl, statement, values);

  console.error('Seeding a database…');
  await withServer(place, async () => {});
  // The demo's paintings would take the processor from what is measured.
  await sql('delete from pgboss.job');

  const results: Result[] = [];
  for (const { name, summary, run } of benchmarks) {
    console.error(`Running ${name}…`);
    const figures = await withServer(place, (server) => run({ ...place, ...server, sql }));
    results.push({ name, summary, figures });
    onResult({ name, summary, figures });
  }
  return results;
}

await runCommand(async () => {
  const { values: flags } = parseArgs({
    options: { json: { type: 'boolean' }, only: { type: 'string', multiple: true } },
  });
  const benchmarks = chosen(flags.only);
  if (!process.env.DATABASE_URL) {
    throw new Error(
      'Set DATABASE_URL to a PostgreSQL server, with a role that may create databases.',
    );
  }
  const buildDir = build();
  const dataDir = await mkdtemp(join(tmpdir(), 'brushwork-bench-'));
  const results = await withOwnDatabase(process.env.DATABASE_URL, (databaseUrl) =>
    runAll(
      benchmarks,
      { buildDir, dataDir, databaseUrl },
      (result) => flags.json || console.log(describe(result)),
    ),
  ).finally(() => rm(dataDir, { recursive: true, force: true }));

  if (flags.json) console.log(JSON.stringify(results, null, 2));
  if (!results.every(({ figures }) => figures.every(isMet))) process.exitCode = 1;
});

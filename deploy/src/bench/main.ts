import { execFileSync } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { parseArgs } from 'node:util';
import { CHECKOUT } from '../build/workspaces';
import { runCommand } from '../run-command';
import { BENCHMARKS } from './benchmarks';
import { withCrowds } from './crowd/crowds';
import { runSql, withOwnDatabase } from './database';
import { describeFigure, type Figure, isMet } from './figure';
import { LOAD_BENCHMARKS } from './load/load-benchmarks';
import { type ServerPlace, withServer } from './server-process';
import { withTemporaryPostgres } from './temporary-postgres';

interface Result {
  name: string;
  summary: string;
  figures: Figure[];
}

function chosen(names: string[] | undefined): string[] {
  const known = [...LOAD_BENCHMARKS, ...BENCHMARKS].map(({ name }) => name);
  const unknown = names?.find((name) => !known.includes(name));
  if (unknown)
    throw new Error(`There is no benchmark "${unknown}". There are ${known.join(', ')}.`);
  return names ?? known;
}

function build(): string {
  const script = join(CHECKOUT, 'scripts/build.js');
  // Its progress goes to stderr, so that `--json` prints nothing else.
  execFileSync(process.execPath, [script], { stdio: ['ignore', process.stderr, 'inherit'] });
  return resolve(CHECKOUT, process.env.BUILD_DIR || 'dist');
}

function withPostgres<Outcome>(work: (serverUrl: string) => Promise<Outcome>): Promise<Outcome> {
  return process.env.DATABASE_URL ? work(process.env.DATABASE_URL) : withTemporaryPostgres(work);
}

function describe({ name, summary, figures }: Result): string {
  const lines = figures.map((figure) => `  ${describeFigure(figure)}`);
  return [`${name}: ${summary}`, ...lines].join('\n');
}

async function runAll(
  names: string[],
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
  async function record(
    { name, summary }: Omit<Result, 'figures'>,
    run: () => Promise<Figure[]>,
  ): Promise<void> {
    if (!names.includes(name)) return;
    console.error(`Running ${name}…`);
    const result = { name, summary, figures: await run() };
    results.push(result);
    onResult(result);
  }

  // These come first, since their crowds are copies of the demo as it is now.
  await withCrowds(place, async (crowdOf) => {
    for (const benchmark of LOAD_BENCHMARKS) await record(benchmark, () => benchmark.run(crowdOf));
  });
  for (const benchmark of BENCHMARKS) {
    await record(benchmark, () =>
      withServer(place, (server) => benchmark.run({ ...place, ...server, sql })),
    );
  }
  return results;
}

await runCommand(async () => {
  const { values: flags } = parseArgs({
    options: { json: { type: 'boolean' }, only: { type: 'string', multiple: true } },
  });
  const names = chosen(flags.only);
  const results = await withPostgres(async (serverUrl) => {
    const buildDir = build();
    const dataDir = await mkdtemp(join(tmpdir(), 'brushwork-bench-'));
    return withOwnDatabase(serverUrl, (databaseUrl) =>
      runAll(
        names,
        { buildDir, dataDir, databaseUrl },
        (result) => flags.json || console.log(describe(result)),
      ),
    ).finally(() => rm(dataDir, { recursive: true, force: true }));
  });

  if (flags.json) console.log(JSON.stringify(results, null, 2));
  if (!results.every(({ figures }) => figures.every(isMet))) process.exitCode = 1;
});

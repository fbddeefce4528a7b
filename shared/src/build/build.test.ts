import { createHash } from 'node:crypto';
import { mkdir, mkdtemp, readdir, readFile, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { buildRemote } from './build';

const SOURCES = {
  'package.json': '{ "name": "sample", "version": "1.0.0", "type": "module" }',
  'remote.config.ts': `export default {
    name: 'sample',
    routes: [{ prefix: '/sample', module: './src/routes.tsx', allow: {}, data: ['GET /api/first'] }],
    slots: { comments: './src/fill.tsx' },
  };`,
  'src/routes.tsx': `
    import { createApi } from '@brushwork/shared/platform';
    import styles from './a.module.css';
    // 'GET /api/only_in_a_comment'
    const loader = () => createApi()('PUT /api/things/{id}');
    export const routes = [{ loader, element: <p className={styles.box} />, lazy: () => import('./fill') }];`,
  'src/fill.tsx': `
    import styles from './b.module.css';
    export const Fill = () => <p className={styles.box} />;`,
  'src/a.module.css': '.box { color: red }',
  'src/b.module.css': '.box { color: blue }',
};

let scratch = '';
beforeAll(async () => {
  scratch = await mkdtemp(join(tmpdir(), 'brushwork-build-'));
  const packages = fileURLToPath(new URL('../../../node_modules', import.meta.url));
  await symlink(packages, join(scratch, 'node_modules'), 'junction');
});
afterAll(() => rm(scratch, { recursive: true }));

async function build(folder, changes = {}) {
  const root = join(scratch, folder);
  for (const [path, text] of Object.entries({ ...SOURCES, ...changes })) {
    await mkdir(dirname(join(root, path)), { recursive: true });
    await writeFile(join(root, path), text);
  }
  const outDir = join(root, 'dist');
  return { outDir, manifest: await buildRemote({ root, outDir }) };
}

test('the manifest describes the build, with a true hash for every file', async () => {
  const { manifest, outDir } = await build('described');
  expect(manifest.operations).toEqual(['GET /api/first', 'PUT /api/things/{id}']);
  expect(manifest.routes).toMatchObject([{ prefix: '/sample', expose: 'routes' }]);
  expect(manifest.slots.comments.expose).toBe('fill');

  const paths = manifest.files.map(({ path }) => path);
  const written = paths.flatMap((path) => [path, `${path}.br`, `${path}.gz`]);
  expect((await readdir(outDir)).sort()).toEqual([...written, 'manifest.json'].sort());
  for (const { path, integrity } of manifest.files) {
    const content = await readFile(join(outDir, path));
    expect(integrity).toBe(`sha384-${createHash('sha384').update(content).digest('base64')}`);
    expect(content.toString()).not.toContain(scratch);
  }

  const sheets = paths.filter((path) => path.endsWith('.css'));
  expect(sheets).toHaveLength(1);
  const classes = (await readFile(join(outDir, sheets[0]), 'utf8')).match(/\.sample-box-[\w-]+/g);
  expect(new Set(classes).size).toBe(2);
});

test('the same source gives the same files in another folder', async () => {
  expect((await build('here')).manifest).toEqual((await build('there')).manifest);
});

test.each([
  ['zod', 'zod'],
  ['react-dom/client', 'react-dom'],
  ['@tanstack/react-query', '@tanstack/react-query'],
])('a remote that bundles %s fails, and the last good build stays', async (module, name) => {
  const { outDir, manifest } = await build('refused');
  const fill = `export * as Fill from '${module}';`;
  await expect(build('refused', { 'src/fill.tsx': fill })).rejects.toThrow(
    new RegExp(`must not bundle .*${name}`),
  );
  expect(JSON.parse(await readFile(join(outDir, 'manifest.json'), 'utf8'))).toEqual(manifest);
});

import { build } from 'esbuild';

/** The default export of a TypeScript file, read afresh, whatever loader this process runs under. */
export async function readDeclaration<Declaration>(file: string): Promise<Declaration> {
  const { outputFiles } = await build({
    entryPoints: [file],
    bundle: true,
    format: 'esm',
    write: false,
    logLevel: 'silent',
  });
  const source = encodeURIComponent(outputFiles[0]?.text ?? '');
  const loaded: { default?: Declaration } = await import(`data:text/javascript,${source}`);
  if (!loaded.default) throw new Error(`${file} has no default export.`);
  return loaded.default;
}

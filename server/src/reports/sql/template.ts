import { inSandbox } from './sandbox';

let template: Promise<Uint8Array> | undefined;

async function makeTemplate(): Promise<Uint8Array> {
  const reply = await inSandbox(({ ask }) => ask({ type: 'make-template' }));
  if (reply.type !== 'template') throw new Error('The sandbox made no template.');
  return reply.template;
}

/** An empty database, 4 MB packed. Making one takes seconds, and opening a copy under one. */
export function emptyDatabase(): Promise<Uint8Array> {
  template ??= makeTemplate().catch((error: unknown) => {
    template = undefined;
    throw error;
  });
  return template;
}

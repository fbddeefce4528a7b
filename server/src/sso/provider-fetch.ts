import type { CustomFetch } from 'openid-client';
import { SignOnFault } from './identity';

const MAX_ANSWER_BYTES = 1024 * 1024;

async function readBody({ body }: Response): Promise<string | null> {
  if (!body) return null;
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > MAX_ANSWER_BYTES) throw new Error('Its answer is over 1 MB.');
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}

/** Sends a form, if any, and reads the answer whole, within the size limit and the time limit that `options` carries. */
export const providerFetch: CustomFetch = async (url, { body, ...options }) => {
  try {
    const response = await fetch(url, {
      ...options,
      body: body instanceof URLSearchParams ? body : null,
    });
    return new Response(await readBody(response), response);
  } catch (error) {
    const reason = error instanceof Error && error.cause instanceof Error ? error.cause : error;
    const detail = reason instanceof Error ? reason.message : '';
    throw new SignOnFault('unreachable', `${new URL(url).host} could not be reached. ${detail}`);
  }
};

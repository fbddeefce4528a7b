import { createHash } from 'node:crypto';
import type { FastifyReply } from 'fastify';
import { escapeHtml } from '../content/html';

const STYLE = `
body { margin: 0; min-height: 100vh; display: grid; place-items: center;
  background: #faf7f2; color: #2b2622; font: 1.0625rem/1.5 system-ui, sans-serif; }
main { max-width: 28rem; padding: 2rem; text-align: center; }
h1 { margin: 0; font: 2rem/1.2 Georgia, serif; }
a { color: inherit; }`;

const STYLE_HASH = createHash('sha256').update(STYLE).digest('base64');
const POLICY = `default-src 'none'; style-src 'sha256-${STYLE_HASH}'; frame-ancestors 'none'`;

/** For a browser that asked for a page. It needs nothing from the database or the store. */
export function sendFailurePage(reply: FastifyReply, message: string): void {
  const title = reply.statusCode === 503 ? 'Back in a moment' : 'Something went wrong';
  reply
    .type('text/html; charset=utf-8')
    .header('content-security-policy', POLICY)
    .send(`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>${STYLE}</style>
</head>
<body>
<main>
<h1>${title}</h1>
<p>${escapeHtml(message)}</p>
<p><a href="">Try again</a></p>
</main>
</body>
</html>
`);
}

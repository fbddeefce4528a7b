const HTML = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>You are offline</title>
<style>
  body { margin: 0; background: #faf6ef; color: #26211c; font: 1.0625rem/1.5 system-ui, sans-serif; }
  main { max-width: 24rem; margin: 28vh auto 0; padding: 0 1.5rem; text-align: center; }
  h1 { margin: 0; font: 500 2rem/1.2 Georgia, serif; }
  a { display: inline-block; padding: 0.625rem 1.5rem; border-radius: 2rem; background: #26211c; color: #fff; font-weight: 600; text-decoration: none; }
</style>
<main>
  <h1>You are offline</h1>
  <p>Connect to log in. If a log is waiting on this device, it will be sent then.</p>
  <a href="">Try again</a>
</main>
</html>`;

/** For someone with no saved copy. It stands alone, because no build's files may be at hand. */
export function offlineNotice(): Response {
  const headers = {
    'content-type': 'text/html; charset=utf-8',
    'content-security-policy': "default-src 'none'; style-src 'unsafe-inline'",
  };
  return new Response(HTML, { status: 503, headers });
}

/** A browser's dealings with one provider: it keeps cookies, and follows redirects within it. */
export function providerVisitor(origin: string) {
  const cookies = new Map<string, string>();

  return async function visit(address: string, form?: Record<string, string>) {
    const url = new URL(address, origin);
    if (url.origin !== origin) return { url: url.href, html: '' };
    const response = await fetch(url, {
      method: form ? 'POST' : 'GET',
      body: form && new URLSearchParams(form),
      headers: { cookie: [...cookies].map((pair) => pair.join('=')).join('; ') },
      redirect: 'manual',
    });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(cookie);
      cookies.set(name, value);
    }
    const html = await response.text();
    const next = response.headers.get('location');
    return next ? visit(next) : { url: url.href, html };
  };
}

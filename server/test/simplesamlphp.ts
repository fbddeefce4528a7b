import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { providerVisitor } from './provider-visitor';

const WEB_ROOT = '/usr/share/simplesamlphp/www';

function listeningAt(php: ReturnType<typeof spawn>) {
  return new Promise<string>((resolve, reject) => {
    php.on('error', reject).on('exit', () => reject(new Error('PHP did not start.')));
    php.stderr.on('data', (line) => {
      const [origin] = /http:\/\/127\.0\.0\.1:\d+/.exec(String(line)) ?? [];
      if (origin) resolve(origin);
    });
  });
}

const fieldIn = (html: string, name: string) =>
  new RegExp(`name="${name}" value="([^"]*)"`).exec(html)?.[1].replaceAll('&amp;', '&');

/** Debian's SimpleSAMLphp as an identity provider on loopback. Everyone's password is `secret`. */
export async function startSimpleSamlPhp(people: Record<string, object>, port = 0) {
  const folder = mkdtempSync(join(tmpdir(), 'brushwork-saml-'));
  const write = (file: string, variable: string, value: object) => {
    const json = `<<<'JSON'\n${JSON.stringify(value)}\nJSON`;
    writeFileSync(join(folder, `${file}.php`), `<?php $${variable} = json_decode(${json}, true);`);
  };
  const request = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=idp -keyout idp.key -out idp.crt';
  execFileSync('openssl', request.split(' '), { cwd: folder, stdio: 'ignore' });

  const php = spawn('php', ['-d', 'opcache.enable=0', '-S', `127.0.0.1:${port}`, '-t', WEB_ROOT], {
    env: { ...process.env, SIMPLESAMLPHP_CONFIG_DIR: folder },
    stdio: ['ignore', 'ignore', 'pipe'],
  });
  const origin = await listeningAt(php);

  write('config', 'config', {
    baseurlpath: `${origin}/`,
    certdir: folder,
    tempdir: folder,
    metadatadir: folder,
    attributenamemapdir: folder,
    secretsalt: 'for-tests',
    timezone: 'UTC',
    'logging.handler': 'errorlog',
    'enable.saml20-idp': true,
    'module.enable': { exampleauth: true },
    'session.cookie.secure': false,
    'session.phpsession.savepath': folder,
    'trusted.url.domains': null,
  });
  const logins = Object.entries(people).map(([name, claims]) => [`${name}:secret`, claims]);
  write('authsources', 'config', {
    people: { 0: 'exampleauth:UserPass', ...Object.fromEntries(logins) },
  });
  write('saml20-idp-hosted', 'metadata', {
    'urn:example:idp': {
      host: '__DEFAULT__',
      privatekey: 'idp.key',
      certificate: 'idp.crt',
      auth: 'people',
    },
  });

  return {
    origin,
    metadata: await (await fetch(`${origin}/saml2/idp/metadata.php`)).text(),
    /** Registers a site. `options` are SimpleSAMLphp's own, and can make it answer wrongly. */
    serve(addresses, options = {}) {
      write('saml20-sp-remote', 'metadata', {
        [addresses.saml_metadata]: {
          AssertionConsumerService: addresses.saml_consumer,
          SingleLogoutService: addresses.logged_out,
          NameIDFormat: 'urn:oasis:names:tc:SAML:2.0:nameid-format:persistent',
          'simplesaml.nameidattribute': 'uid',
          'sign.logout': true,
          ...options,
        },
      });
    },
    /** Logs in, and returns the form that the browser would post, and a way to go on browsing. */
    async logIn(address: string, username: string) {
      const visit = providerVisitor(origin);
      const { url, html: form } = await visit(address);
      const AuthState = fieldIn(form, 'AuthState');
      const { html } = await visit(url, { username, password: 'secret', AuthState });
      const SAMLResponse = fieldIn(html, 'SAMLResponse');
      if (!SAMLResponse) throw new Error(`SimpleSAMLphp gave no answer:\n${html}`);
      return { answer: { SAMLResponse, RelayState: fieldIn(html, 'RelayState') }, visit };
    },
    async stop() {
      php.kill();
      await once(php, 'exit');
      rmSync(folder, { recursive: true });
    },
  };
}

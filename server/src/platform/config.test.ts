import { expect, test } from 'vitest';
import { hasOwnOrigin, publicOrigin } from '../http/origin';
import { COOKIE_OPTIONS } from '../sessions/cookie';
import { readConfig, setConfig } from './config';

const SITE = { BASE_DOMAIN: 'Well.Example.com', TRUSTED_PROXIES: 'loopback, 10.0.0.0/8' };
const serve = (env) => readConfig(env, '.', 'serve');

function faultsIn(env) {
  try {
    serve(env);
    return [];
  } catch (error) {
    return error.message.split('\n').map((line) => line.split(' ')[0]);
  }
}

test('everything that is missing or wrong is named at once', () => {
  expect(faultsIn({ SMTP_URL: 'smtp://mail', S3_BUCKET: 'art', PORT: 'web' })).toEqual([
    'BASE_DOMAIN',
    'TRUSTED_PROXIES',
    'MAIL_FROM',
    'S3_ACCESS_KEY_ID',
    'S3_SECRET_ACCESS_KEY',
    'PORT',
  ]);
  expect(faultsIn({ BASE_DOMAIN: 'https://example.com', TRUSTED_PROXIES: '0.0.0.0/0' })).toEqual([
    'BASE_DOMAIN',
    'TRUSTED_PROXIES',
  ]);
  expect(faultsIn({ BASE_DOMAIN: 'localhost', PUBLIC_SCHEME: 'http' })).toEqual([]);
});

test('a real site has no test clock, and no setting opens the demo to other machines', () => {
  const env = { ...SITE, DEMO_NOW: '2027-01-04T09:00:00Z', LISTEN_ADDRESS: '0.0.0.0' };
  expect(serve(env)).toMatchObject({
    demo: false,
    demoNow: undefined,
    listenAddress: '0.0.0.0',
    dashboardHost: 'dashboard.well.example.com',
    trustedProxies: ['loopback', '10.0.0.0/8'],
  });
  expect(readConfig(env, '.')).toMatchObject({
    listenAddress: '127.0.0.1',
    baseDomain: 'localhost',
  });
});

test.for([
  [{}, 'https://a.example.com', true],
  [{ PUBLIC_PORT: '8443' }, 'https://a.example.com:8443', true],
  [{ PUBLIC_SCHEME: 'http' }, 'http://a.example.com:3000', false],
  [{ PUBLIC_SCHEME: 'http', PUBLIC_PORT: '80' }, 'http://a.example.com', false],
])('with %j, links, writes and cookies follow %s', ([env, origin, secure]) => {
  setConfig(serve({ ...SITE, ...env }));
  expect(publicOrigin('a.example.com')).toBe(origin);
  expect({ ...COOKIE_OPTIONS }.secure).toBe(secure);
  expect(hasOwnOrigin({ origin, host: 'a.example.com' })).toBe(true);
  expect(hasOwnOrigin({ origin, host: 'b.example.com' })).toBe(false);
  expect(hasOwnOrigin({ origin: 'http://a.example.com', host: 'a.example.com' })).toBe(!secure);
});

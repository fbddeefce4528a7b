import fc from 'fast-check';
import { expect, test } from 'vitest';
import shell from '../../shell.config';
import { internalAddress } from './addresses';
import { decide } from './guards';
import { composeSiteMap } from './site-map';

const member = { all: ['SignedIn', 'Participant'] };
const remote = (name, parts) => ({ name, routes: [], menu: [], landings: [], gates: [], ...parts });
const site = composeSiteMap(shell, {
  remotes: [
    remote('one', {
      routes: [
        { prefix: '/home', allow: member },
        { prefix: '/profile', allow: member },
        { prefix: '/start', allow: { all: ['Tutorial'] } },
        { prefix: '/recipes', allow: {} },
      ],
      landings: [{ path: '/home', when: member, priority: 1 }],
      gates: [
        { when: { all: ['Tutorial'] }, path: '/start/basics', except: ['/start', '/recipes'] },
      ],
    }),
    remote('two', {
      routes: [
        { prefix: '/profile/friends', allow: { all: ['Friends'] }, otherwise: '/profile' },
        { prefix: '/stats', allow: { all: ['Coordinator'] } },
      ],
      landings: [
        { path: '/stats', when: { all: ['Coordinator'] }, priority: 2 },
        { path: '/home', when: { all: ['Misplaced'] }, priority: 3 },
      ],
    }),
  ],
});

const visitor = { host: 'promotion', isSignedIn: false, tags: [], ending: null };
const signedIn = (...tags) => ({ ...visitor, isSignedIn: true, tags: ['SignedIn', ...tags] });
const participant = signedIn('Participant');
const newcomer = signedIn('Participant', 'Tutorial');

function outcome(address, who) {
  const { to, notice, area } = decide(address, who, site);
  return to ?? notice ?? `${area.remote?.name ?? 'shell'} ${area.prefix}`;
}

test.each([
  ['the longest prefix wins', '/profile/friends/3', signedIn('Friends'), 'two /profile/friends'],
  ['a prefix is whole segments', '/profile/friendship', participant, 'one /profile'],
  ['an unknown address', '/homely', participant, 'not-found'],
  ['a public page', '/recipes', visitor, 'one /recipes'],
  ['the root, signed out', '/', visitor, '/welcome'],
  ['the root, signed in', '/', participant, '/home'],
  ['the higher landing', '/', signedIn('Participant', 'Coordinator'), '/stats'],
  ['no landing', '/', signedIn('Poster'), 'no-landing'],
  ['a landing that refuses its own visitor', '/', signedIn('Misplaced'), 'no-landing'],
  ['a guarded page, signed out', '/home?a=1', visitor, '/welcome?redirect=%2Fhome%3Fa%3D1'],
  ['the way back', '/welcome?redirect=%2Fprofile%3Fa%3D1', participant, '/profile?a=1'],
  ['a way back to another site', '/welcome?redirect=//other.example', participant, '/home'],
  ['a refusal', '/stats', participant, '/home'],
  ['a refusal with its own target', '/profile/friends', participant, '/profile'],
  ['a gate', '/welcome?redirect=/profile', newcomer, '/start/basics'],
  ["a gate's exception", '/recipes/4', newcomer, 'one /recipes'],
  ['a reset link', '/welcome?reset_password=a', newcomer, '/welcome/reset?reset_password=a'],
  ['waiting to verify', '/home', { ...visitor, tags: ['AwaitingVerification'] }, '/verify'],
  ['registering before launch', '/register', visitor, '/welcome?redirect=%2Fregister'],
  ['logging out past a gate', '/logout', newcomer, 'shell /logout'],
  ['after a logout', '/recipes', { ...visitor, ending: 'logout' }, '/welcome'],
  [
    'after expiry',
    '/home',
    { ...visitor, ending: 'expired' },
    '/welcome?redirect=%2Fhome&rejection=expired',
  ],
  ['after expiry, at welcome', '/welcome', { ...visitor, ending: 'expired' }, 'shell /welcome'],
  ['an unknown host', '/welcome', { ...visitor, host: 'unknown' }, 'unknown-host'],
  ['a closed promotion', '/home', signedIn('Participant', 'Disabled'), 'closed'],
])('%s', (_, address, who, expected) => {
  expect(outcome(address, who)).toBe(expected);
});

test('a redirect never leads to another', () => {
  const tags = fc.subarray(['Participant', 'Tutorial', 'Friends', 'Coordinator', 'Misplaced']);
  const people = fc.oneof(
    fc.constant(visitor),
    tags.map((some) => signedIn(...some)),
  );
  const paths = fc.constantFrom('/', '/nowhere', ...site.areas.map(({ prefix }) => prefix));
  fc.assert(
    fc.property(people, paths, paths, (who, path, back) => {
      const { to } = decide(`${path}?redirect=${back}`, who, site);
      if (to) expect(decide(to, who, site).kind).not.toBe('redirect');
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('an internal address stays on the site', () => {
  const piece = fc.constantFrom(
    '/',
    '\\',
    '.',
    '..',
    '\t',
    '\n',
    '@',
    ':',
    '[',
    '%2f',
    'a.example',
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 6 }), (pieces) => {
      const address = internalAddress(`/${pieces.join('')}`) ?? '/';
      expect(new URL(address, 'https://site.example').host).toBe('site.example');
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test("the other host's addresses lead over to the dashboard, and on it to the landing", () => {
  const split = { ...site, elsewhere: ['/away'] };
  const coordinator = signedIn('Coordinator', 'HasDashboard');
  expect(decide('/away/3', coordinator, split).to).toBe('/handover?to=%2Faway%2F3');
  expect(decide('/away/3', { ...coordinator, host: 'dashboard' }, split).to).toBe('/stats');
});

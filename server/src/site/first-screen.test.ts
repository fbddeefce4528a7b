import { expect, test } from 'vitest';
import { firstScreen } from './first-screen';

const shell = { routes: [{ prefix: '/welcome' }, { prefix: '/logout' }] };
const participants = { all: ['Participant'] };
const remotes = [
  {
    routes: [
      { prefix: '/home', allow: participants },
      { prefix: '/home/team', allow: { all: ['OnTeam'] }, otherwise: '/home?team=none' },
      { prefix: '/tutorial', allow: participants },
      { prefix: '/circle', allow: { all: ['Nobody'] }, otherwise: '/circle' },
    ],
    landings: [
      { path: '/tutorial', when: participants, priority: 1 },
      { path: '/home', when: participants, priority: 2 },
    ],
    gates: [{ when: { all: ['Tutorial'] }, path: '/tutorial', except: [] }],
  },
];
const participant = ['SignedIn', 'Participant'];

test.each([
  ['/home/3', participant, '/home'],
  ['/home/team', [...participant, 'OnTeam'], '/home/team'],
  ['/home/team', participant, '/home'],
  ['/', participant, '/home'],
  ['/', [], '/welcome'],
  ['/home', [], '/welcome'],
  ['/home', [...participant, 'Tutorial'], '/tutorial'],
  ['/logout', [...participant, 'Tutorial'], '/logout'],
  ['/home', ['SignedIn'], undefined],
  ['/home', [...participant, 'Disabled'], undefined],
  ['/homes', participant, undefined],
  ['/circle', participant, undefined],
])('%s with the tags %j shows %s', (path, tags, prefix) => {
  expect(firstScreen(path, { host: 'promotion', tags }, shell, remotes)?.prefix).toBe(prefix);
});

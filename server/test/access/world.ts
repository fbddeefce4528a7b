import { PROMOTION_FLAGS } from '@brushwork/contracts/flags';
import { PARTICIPANT_ROLES, type Role, STAFF_ROLES } from '@brushwork/contracts/roles';
import { Client, DASHBOARD } from '../client';
import { createProgram, createStaff, type Program } from '../program';

/** Somebody making calls, and what the server should make of them. */
export interface Caller {
  label: string;
  client: Client;
  /** Undefined when the server should treat them as signed out. */
  role?: Role;
  /** The host they call: the promotion that owns the records, another one, or the dashboard. */
  on: 'home' | 'away' | 'dashboard';
  /** Whether they belong to, or work with, the promotion that owns the records. */
  isInsider: boolean;
  /** Whether the records are their own. */
  isOwner?: boolean;
}

export interface World {
  home: Program;
  owner: Client;
  callers: Caller[];
}

export const allFlags = (value: boolean) =>
  Object.fromEntries(PROMOTION_FLAGS.map((flag) => [flag, value]));

const ONE_OF_EACH = PARTICIPANT_ROLES.map((role, index) => ({ name: `member${index}`, role }));

function participantsOf(program: Program, home: Program): Caller[] {
  const isInsider = program === home;
  return ONE_OF_EACH.flatMap(({ name, role }): Caller[] => {
    const client = program.people[name] as Client;
    if (isInsider) return [{ label: role, client, role, on: 'home', isInsider }];
    return [
      { label: `${role} of another promotion`, client, role, on: 'away', isInsider },
      {
        label: `${role}'s cookie from another promotion`,
        client: client.on(home.host),
        on: 'home',
        isInsider,
      },
    ];
  });
}

async function onDashboard(email: string, role: Role, isInsider: boolean): Promise<Caller> {
  const label = `${role} on the dashboard${isInsider ? '' : ', from another promotion'}`;
  return {
    label,
    client: await new Client(DASHBOARD).signIn(email),
    role,
    on: 'dashboard',
    isInsider,
  };
}

/** Two promotions, and a caller for every role in and out of the first. */
export async function createWorld(): Promise<World> {
  const flags = allFlags(true);
  const home = await createProgram({
    flags,
    competition: {
      team_size_min: 1,
      comp_length: 14,
      teams: [{ name: 'Ours', members: ['owner'] }],
    },
    users: [
      { name: 'owner', quizzes: 2, logs: 9 },
      ...ONE_OF_EACH,
      { name: 'insider', role: 'Coordinator' },
    ],
  });
  const away = await createProgram({
    flags,
    users: [...ONE_OF_EACH, { name: 'outsider', role: 'Coordinator' }],
  });
  const owner = home.people.owner as Client;

  const callers: Caller[] = [
    { label: 'signed out', client: home.visitor, on: 'home', isInsider: false },
    {
      label: 'signed out on the dashboard',
      client: new Client(DASHBOARD),
      on: 'dashboard',
      isInsider: false,
    },
    { label: 'the owner', client: owner, role: 'User', on: 'home', isInsider: true, isOwner: true },
    {
      label: "the owner's cookie on the dashboard",
      client: owner.on(DASHBOARD),
      on: 'dashboard',
      isInsider: false,
    },
    ...participantsOf(home, home),
    ...participantsOf(away, home),
    await onDashboard('insider@example.com', 'Coordinator', true),
    await onDashboard('outsider@example.com', 'Coordinator', false),
  ];
  for (const role of STAFF_ROLES) {
    const email = await createStaff(role, home);
    const client = await new Client(home.host).signIn(email);
    callers.push({ label: role, client, role, on: 'home', isInsider: true });
    callers.push(await onDashboard(email, role, true));
  }
  for (const role of ['Super Coordinator', 'Reseller'] as const) {
    callers.push(await onDashboard(await createStaff(role, away), role, false));
  }
  return { home, owner, callers };
}

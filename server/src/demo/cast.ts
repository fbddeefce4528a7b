import type { Role } from '@brushwork/contracts/roles';
import type { DemoName } from './promotions';

/** One invented participant, and how they behave. */
export interface Character {
  promotion: DemoName;
  /** The part of their address before the `@`. */
  account: string;
  firstName: string;
  lastName: string;
  role?: Role;
  /** Their chance of taking part on any day. At 0 they have not even been through onboarding. */
  keenness: number;
  /** They earn no more once they have this many points. */
  stopsAt?: number;
  /** Whether they have logged on the day of the first start. */
  loggedToday?: boolean;
}

const NAMED: Character[] = [
  {
    promotion: 'demo',
    account: 'participant',
    firstName: 'Priya',
    lastName: 'Lindqvist',
    keenness: 0.55,
    stopsAt: 155,
  },
  {
    promotion: 'demo',
    account: 'friend',
    firstName: 'Felix',
    lastName: 'Okonkwo',
    keenness: 0.85,
    loggedToday: true,
  },
  { promotion: 'demo', account: 'newcomer', firstName: 'Noor', lastName: 'Castellan', keenness: 0 },
  {
    promotion: 'demo',
    account: 'coordinator',
    firstName: 'Corinne',
    lastName: 'Abara',
    role: 'Coordinator',
    keenness: 0.6,
  },
  {
    promotion: 'finale',
    account: 'finisher',
    firstName: 'Fiona',
    lastName: 'Takeda',
    keenness: 0.7,
  },
];

const COLLEAGUES = `
  Amara Nwosu, Ben Hollis, Carmen Ortiz, Dmitri Volkov, Elena Marsh, Farid Haddad, Grace Whitlock,
  Hiro Tanabe, Imani Brooks, Jonas Weber, Keiko Mori, Liam Gallagher, Maya Rosen, Nikhil Rao,
  Olivia Fontaine, Pablo Serrano, Quinn Avery, Rosa Delgado, Samir Qureshi, Tessa Novak, Uma Pillai,
  Victor Lindgren, Wen Zhao, Ximena Paredes, Yusuf Demir, Zoe Kavanagh, Aaron Mbeki, Bianca Russo,
  Caleb Foster, Dana Kowalski, Emeka Obi, Freya Dahl, Gabriel Costa, Hana Kim, Isaac Feldman,
  Jolene Tsosie, Kwame Boateng, Lucia Ferraro, Marcus Bell, Nadia Petrova, Owen Pritchard,
  Phuong Tran, Rafael Souza, Shirin Azadi, Tomas Horak, Valerie Dupont, Wesley Grant, Yara Mansour,
  Alan Whitford, Beatriz Lima, Chen Liang, Deirdre Walsh, Ewan Muir, Fatou Diallo, Gideon Park`;

const IN_FINALE = 11;

/** A few keen people, many who come and go, and some who barely began. */
const KEENNESS = [0.9, 0.55, 0.3, 0.7, 0.45, 0.15, 0.8, 0.4, 0.6, 0.25, 0.5];

const CROWD = COLLEAGUES.split(',').map((name, index): Character => {
  const [firstName = '', lastName = ''] = name.trim().split(' ');
  return {
    promotion: index < IN_FINALE ? 'finale' : 'demo',
    account: `${firstName}.${lastName}`.toLowerCase(),
    firstName,
    lastName,
    keenness: KEENNESS[index % KEENNESS.length] ?? 0.5,
    loggedToday: index % 3 === 0,
  };
});

/** The named accounts come first, so that their paintings are the first to be ready. */
export const CAST: readonly Character[] = [
  ...NAMED,
  ...CROWD.toSorted((a, b) => a.promotion.localeCompare(b.promotion)),
];

import { fixture } from '@brushwork/contracts/api/demo';
import { createDemoAccount, DEMO_PASSWORD } from '../../src/demo/accounts';
import { createFixture } from '../../src/demo/fixtures';
import { startServer } from '../../src/start-server';
import type { Cluster } from './cluster';
import { Visitor } from './visitor';

export const NAMES = ['annika', 'bartek', 'chioma', 'dmitri', 'eleonor', 'farouk'];

/** A real site has no sample data, so a third node joins for a moment to make some. */
export async function populate({ config, port }: Cluster) {
  const node = await startServer(config);
  const users = NAMES.map((name) => ({ name, picture: true, quizzes: 2 }));
  const program = await createFixture(fixture.parse({ works_point_value: 1000, users }));
  const { email } = await createDemoAccount('operator', {
    role: 'Master',
    first_name: 'Olympia',
    last_name: 'Tester',
  });
  await node.stop();

  const { host } = new URL(program.origin);
  const people: Visitor[] = [];
  for (const user of program.users) {
    people.push(await new Visitor(host, port).signIn(user.email, DEMO_PASSWORD));
  }
  const master = await new Visitor(config.dashboardHost, port).signIn(email, DEMO_PASSWORD);
  return { promotion: program.promotion, host, people, master };
}

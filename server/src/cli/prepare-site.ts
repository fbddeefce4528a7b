import { emailAddress, profileInput } from '@brushwork/contracts/api/profiles';
import { LIMITS } from '@brushwork/contracts/limits';
import { NEW_ORGANIZATION } from '@brushwork/contracts/promotion-setup';
import type { z } from 'zod';
import { appliedMigrations } from '../backup/migrations';
import { withSiteData } from '../open-data';
import { type PasswordPolicy, policyFor, requireGoodPassword } from '../passwords/policy';
import { now } from '../platform/clock';
import { migrationsOf } from '../platform/config';
import { db, transaction } from '../platform/database/database';
import { promotions } from '../promotions/tables';
import { createUser } from '../users/create';
import { hashPassword } from '../users/passwords';
import { type Command, UsageError } from './command';
import { readNewPassword } from './read-password';
import { markAsProduction } from './site-kind';

/** For a site that has never been served, and so has no organization to take the rules from. */
const FIRST_POLICY: PasswordPolicy = {
  ...NEW_ORGANIZATION,
  password_max_length: LIMITS.passwordLength,
  password_regular_expression_string: null,
  password_help_message: null,
};

function valid(schema: z.ZodType<string>, typed: unknown): string {
  const { success, data, error } = schema.safeParse(typed);
  if (!success) throw new UsageError(error.issues[0]?.message);
  return data;
}

export const migrate: Command = {
  summary: "Bring the database's tables up to this release",
  mode: 'maintenance',
  run: ({ settings }) =>
    withSiteData(settings, async (driver) => {
      const before = await appliedMigrations();
      await driver.migrate(migrationsOf(settings));
      const count = (await appliedMigrations()).length - before.length;
      console.log(`The database is up to date. Migrations applied: ${count}.`);
    }),
};

export const createMaster: Command = {
  summary: 'Add an administrator. The password is asked for, or read from standard input',
  takes: 'email',
  options: {
    'first-name': { value: 'name', summary: 'Default: Site' },
    'last-name': { value: 'name', summary: 'Default: Administrator' },
  },
  mode: 'maintenance',
  async run({ settings, argument, options }) {
    const person = {
      email: valid(emailAddress, argument),
      first_name: valid(profileInput.shape.first_name, options['first-name'] ?? 'Site'),
      last_name: valid(profileInput.shape.last_name, options['last-name'] ?? 'Administrator'),
    };
    const password = await readNewPassword();
    const password_hash = await hashPassword(password);

    await withSiteData(settings, async (driver) => {
      await driver.migrate(migrationsOf(settings));
      await transaction(async () => {
        const master = await createUser({
          ...person,
          role: 'Master',
          password_hash,
          email_verified_at: now(),
        });
        const hasStarted = (await db().$count(promotions)) > 0;
        requireGoodPassword(hasStarted ? await policyFor(master) : FIRST_POLICY, password);
        await markAsProduction();
      });
    });
    console.log(`${person.email} is now a Master, and can sign in on the dashboard host.`);
  },
};

import type { Account } from '@brushwork/contracts/api/user-admin';
import { createContext, use } from 'react';

export const ShownAccount = createContext<Account | null>(null);

/** The user whom a tab of the user's screen is about. */
export function useShownAccount(): Account {
  const account = use(ShownAccount);
  if (!account) throw new Error("This tab needs a user's screen around it.");
  return account;
}

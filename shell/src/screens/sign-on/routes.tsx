import { type RouteObject, useSearchParams } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import { FinishScreen } from './finish-screen';
import { LoggedOut, Problem, reasonFor } from './notices';

/** Where every visit to a provider ends: with a ticket, with a problem, or logged out. */
function SignOnScreen(): ReactElement {
  const [query] = useSearchParams();
  const problem = query.get('problem');
  if (query.has('logged_out')) return <LoggedOut />;
  if (problem) return <Problem reason={reasonFor(problem)} redirect={query.get('redirect')} />;
  return <FinishScreen />;
}

export const routes: RouteObject[] = [{ index: true, Component: SignOnScreen }];

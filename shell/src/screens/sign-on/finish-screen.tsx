import type { SignOnTestResult } from '@brushwork/contracts/api/sign-on';
import { ApiError, errorMessage } from '@brushwork/shared/platform';
import { ErrorState, LoadingState } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { useCallOnArrival } from '../../accounts/use-call-on-arrival';
import { internalAddress, WELCOME_PATH } from '../../routing/addresses';
import { api } from '../../sign-on/api';
import { setSignOnPaused } from '../../sign-on/pause';
import { Problem } from './notices';
import { TestResult } from './test-result';

async function finish(): Promise<SignOnTestResult | null> {
  const { data } = await api('POST /api/sso/finish', { body: { ticket: location.hash.slice(1) } });
  if (data.outcome === 'tested') return data;
  setSignOnPaused(false);
  const redirect = internalAddress(data.redirect) ?? '/';
  const joining = `${WELCOME_PATH}/join?${new URLSearchParams({ redirect })}`;
  // A whole new page, since the ticket may have changed who is signed in.
  location.replace(data.outcome === 'registering' ? joining : redirect);
  return null;
}

export function FinishScreen(): ReactElement {
  const { data, error, retry } = useCallOnArrival(finish);
  if (data) return <TestResult result={data} />;
  if (!error) return <LoadingState label="Logging in…" />;
  const isRefusal = error instanceof ApiError && error.status >= 400 && error.status < 500;
  if (isRefusal) return <Problem reason={errorMessage(error)} />;
  return <ErrorState title="Could not log you in" message={errorMessage(error)} onRetry={retry} />;
}

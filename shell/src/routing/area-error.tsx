import { ApiError, errorMessage, usePageTitle } from '@brushwork/shared/platform';
import { ErrorState, Page } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { isRouteErrorResponse, useRouteError } from 'react-router-dom';
import { Notice } from '../notices/notice';
import { discardRemote } from '../remotes/loader';
import { useFailureReason } from '../remotes/report-failure';
import { activeRouter } from './active-router';
import type { Area } from './site-map';

function Failed({ message, onRetry }: { message: string; onRetry: () => void }): ReactElement {
  usePageTitle('Unavailable');
  return (
    <Page width="medium">
      <h1 className="visually-hidden">Unavailable</h1>
      <ErrorState title="This page isn't available" message={message} onRetry={onRetry} />
    </Page>
  );
}

/** Takes the place of an area whose code failed to load or to run. */
export function AreaFailure({ area, error }: { area: Area; error: unknown }): ReactElement {
  const remote = 'remote' in area ? area.remote : undefined;
  const reason = useFailureReason(remote, error);

  function retry(): void {
    if (remote) {
      discardRemote(remote);
      activeRouter.restart();
    } else {
      // The shell cannot load a second copy of itself.
      location.reload();
    }
  }

  return <Failed message={reason} onRetry={retry} />;
}

/** The error boundary of every area. A loader's failed API call is no fault of the area's code. */
export function AreaError({ area }: { area: Area }): ReactElement {
  const error = useRouteError();
  if (!(error instanceof ApiError || isRouteErrorResponse(error))) {
    return <AreaFailure area={area} error={error} />;
  }
  if (error.status === 404) return <Notice name="not-found" />;
  return <Failed message={errorMessage(error)} onRetry={activeRouter.restart} />;
}

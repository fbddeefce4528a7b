import { ApiError, errorMessage, queryClient, useLocation } from '@brushwork/shared/platform';
import { Alert } from '@brushwork/shared/ui';
import { type ReactElement, useEffect, useState } from 'react';
import styles from './failure-banner.module.css';

/** Time for the screen to show the failure in its own way. */
const GRACE_MS = 300;
/** No connection, signed out, not found and a wrong answer each have a place of their own. */
const SHOWN_ELSEWHERE = [0, 401, 404, 406];

/** Calls back for each failed load that is on screen, and each failed save. */
function watchFailures(listener: (error: unknown) => void): () => void {
  const stopLoads = queryClient.getQueryCache().subscribe((event) => {
    if (event.type !== 'updated' || event.action.type !== 'error') return;
    if (event.query.isActive() && !event.query.meta?.isOptional) listener(event.action.error);
  });
  const stopSaves = queryClient.getMutationCache().subscribe((event) => {
    if (event.type === 'updated' && event.action.type === 'error') listener(event.action.error);
  });
  return () => {
    stopLoads();
    stopSaves();
  };
}

function hasOwnAlert(): boolean {
  const alerts = document.querySelectorAll(`[role="alert"]:not(.${styles.banner} *)`);
  return [...alerts].some((alert) => alert.textContent);
}

/** An alert counts even if it has gone by the end of the grace, as one does when the user types on. */
function unlessScreenAlerts(show: () => void): void {
  let hasAlerted = hasOwnAlert();
  const changes = new MutationObserver(() => {
    hasAlerted ||= hasOwnAlert();
  });
  changes.observe(document.body, { childList: true, subtree: true });
  setTimeout(() => {
    changes.disconnect();
    if (!hasAlerted && !hasOwnAlert()) show();
  }, GRACE_MS);
}

function describe(error: ApiError): string {
  return error.status !== 500 && error.errors.length > 0
    ? error.errors.join(' ')
    : errorMessage(error);
}

function PageFailure(): ReactElement | null {
  const [message, setMessage] = useState<string>();

  useEffect(
    () =>
      watchFailures((error) => {
        if (!(error instanceof ApiError) || SHOWN_ELSEWHERE.includes(error.status)) return;
        unlessScreenAlerts(() => setMessage(describe(error)));
      }),
    [],
  );

  if (!message) return null;
  return (
    <div className={styles.banner}>
      <Alert kind="error" onDismiss={() => setMessage(undefined)}>
        {message}
      </Alert>
    </div>
  );
}

/**
 * Makes sure that no failed request goes unmentioned: it shows one for which the screen has raised
 * no alert of its own, such as a refresh behind data that is still on show. A new page clears it.
 */
export function FailureBanner(): ReactElement {
  return <PageFailure key={useLocation().pathname} />;
}

import { ErrorState, Page } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';

/** The last resort, for an error in the shell itself. It relies on no context. */
export function Crashed(): ReactElement {
  return (
    <main>
      <Page width="medium">
        <ErrorState
          title="Something went wrong"
          message="Could not load the content. Please refresh the browser."
          onRetry={() => location.reload()}
        />
      </Page>
    </main>
  );
}

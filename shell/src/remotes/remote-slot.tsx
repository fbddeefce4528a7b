import type { SlotRequest } from '@brushwork/shared/platform/host';
import { Button } from '@brushwork/shared/ui';
import { type ReactElement, type ReactNode, Suspense, useSyncExternalStore } from 'react';
import { ErrorBoundary } from '../notices/error-boundary';
import styles from './remote-slot.module.css';
import { useFailureReason } from './report-failure';
import { fillsOf, type SlotFill } from './slot-fills';

/** Made of phrasing content, because a slot may sit inside a line of text. */
function SlotFailure({ fill, error }: { fill: SlotFill; error: unknown }): ReactElement {
  const reason = useFailureReason(fill.remote, error);
  return (
    <span className={styles.failure} role="status">
      <span>This part isn't available. {reason}</span>
      <Button variant="quiet" onClick={fill.retry}>
        Retry
      </Button>
    </span>
  );
}

function Filled({ fill, props, fallback }: SlotRequest & { fill: SlotFill }): ReactNode {
  const state = useSyncExternalStore(fill.watch, fill.getState);
  const failed = (error: unknown): ReactElement => (
    <>
      {fallback}
      <SlotFailure fill={fill} error={error} />
    </>
  );
  if (state.status === 'loading') return fallback;
  if (state.status === 'failed') return failed(state.error);
  return (
    <ErrorBoundary fallback={failed}>
      <Suspense fallback={fallback}>
        <state.Fill {...props} />
      </Suspense>
    </ErrorBoundary>
  );
}

/** What the platform's `Slot` shows: the component of every remote that fills it. */
export function RemoteSlot(request: SlotRequest): ReactNode {
  const fills = fillsOf(request.name);
  if (fills.length === 0) return request.fallback;
  return fills.map((fill) => <Filled key={fill.remote.name} fill={fill} {...request} />);
}

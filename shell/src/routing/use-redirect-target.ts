import { useEffect, useState } from 'react';
import { wayBackFrom } from './addresses';
import { type Decision, gateFor, type Visitor } from './guards';
import { site } from './site';

/**
 * Where a decision sends the visitor, if anywhere. When a gate such as onboarding comes between
 * sign-in and the page that they asked for, that page waits until the gate lets them go.
 */
export function useRedirectTarget(
  address: string,
  visitor: Visitor,
  decision: Decision,
): string | undefined {
  const [waiting, setWaiting] = useState<string>();
  const isGated = gateFor(visitor, site) !== undefined;
  const isLeaving = decision.kind === 'redirect';
  const wanted = wayBackFrom(address);

  useEffect(() => {
    if (isGated && wanted) setWaiting(wanted);
    else if (!isGated && !isLeaving) setWaiting(undefined);
  }, [isGated, isLeaving, wanted]);

  if (!isLeaving) return undefined;
  const isLetGo = visitor.isSignedIn && !isGated && waiting !== address;
  return (isLetGo && waiting) || decision.to;
}

import { Link, useTags, useUser } from '@brushwork/shared/platform';
import type { ReactNode } from 'react';

/** Greets someone in their first 12 hours of a program that is under way. */
export function JustStarted(): ReactNode {
  const { profile } = useUser();
  const tags = useTags();
  return (
    tags.includes('JustStarted') &&
    !tags.includes('LoggingEnded') && (
      <p>
        <strong>Welcome, {profile.first_name}.</strong> You've just started, so take a minute to{' '}
        <Link to="/how-it-works">see how it works</Link>.
      </p>
    )
  );
}

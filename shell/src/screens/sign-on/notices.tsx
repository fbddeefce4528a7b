import { SIGN_ON_PROBLEMS, type SignOnProblem } from '@brushwork/contracts/sign-on';
import { Link, useSession } from '@brushwork/shared/platform';
import { buttonClass } from '@brushwork/shared/ui';
import { DoorOpen, KeyRound } from 'lucide-react';
import type { ReactElement } from 'react';
import { MessagePage } from '../../accounts/message-page';
import { SignOnButton } from '../../sign-on/sign-on-button';

const REASONS: Record<SignOnProblem, string> = {
  expired: 'That sign-on has expired, or was already used. Trying again usually does it.',
  denied: "Your organization's sign-on was canceled, or does not give you access to this program.",
  refused:
    "We couldn't accept the answer from your organization's sign-on. It's nothing that you did. If it happens again, please tell your coordinator.",
  unreachable: "Your organization's sign-on is not answering. Please try again in a few minutes.",
};

export function reasonFor(problem: string): string {
  return REASONS[SIGN_ON_PROBLEMS.find((known) => known === problem) ?? 'refused'];
}

function WayIn({ label, redirect }: { label: string; redirect?: string | null }): ReactElement {
  const { tags, user } = useSession();
  if (tags.includes('SingleSignOn') && !user) {
    return <SignOnButton redirect={redirect}>{label}</SignOnButton>;
  }
  return (
    <Link to="/" className={buttonClass()}>
      {user ? `Continue as ${user.profile.full_name}` : 'Continue'}
    </Link>
  );
}

export function Problem(props: { reason: string; redirect?: string | null }): ReactElement {
  return (
    <MessagePage icon={<KeyRound />} title="We couldn't log you in">
      <p>{props.reason}</p>
      <WayIn label="Try Again" redirect={props.redirect} />
    </MessagePage>
  );
}

export function LoggedOut(): ReactElement {
  const { user } = useSession();
  return (
    <MessagePage
      icon={<DoorOpen />}
      title={user ? 'You are still logged in' : 'You are logged out'}
    >
      <p>On a shared computer, {user && 'log out and '}close the browser as well.</p>
      <WayIn label="Log In Again" />
    </MessagePage>
  );
}

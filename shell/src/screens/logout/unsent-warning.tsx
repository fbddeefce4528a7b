import { Link, type WaitingWrite } from '@brushwork/shared/platform';
import { Button, buttonClass } from '@brushwork/shared/ui';
import { CloudCheck, CloudOff } from 'lucide-react';
import type { ReactElement } from 'react';
import shared from '../../accounts/accounts.module.css';
import { MessagePage } from '../../accounts/message-page';
import styles from './unsent-warning.module.css';

interface UnsentWarningProps {
  writes: readonly WaitingWrite[];
  onLogOut: () => void;
}

/** The connection may come back while this is open, and then there is nothing left to lose. */
export function UnsentWarning({ writes, onLogOut }: UnsentWarningProps): ReactElement {
  const isAtRisk = writes.length > 0;
  return (
    <MessagePage
      icon={isAtRisk ? <CloudOff /> : <CloudCheck />}
      title={isAtRisk ? 'Log out and lose what is waiting?' : 'Nothing is waiting now'}
    >
      {isAtRisk && (
        <>
          <p>
            This has not reached the server yet. Stay logged in, and it will be sent when you are
            back online.
          </p>
          <ul className={styles.writes}>
            {writes.map(({ label, detail }, place) => (
              <li key={place}>
                <strong>{label}</strong> {detail}
              </li>
            ))}
          </ul>
        </>
      )}
      <div className={shared.stack}>
        <Link className={buttonClass(isAtRisk ? 'primary' : 'secondary')} to="/" replace>
          Stay logged in
        </Link>
        <Button variant={isAtRisk ? 'secondary' : 'primary'} onClick={onLogOut}>
          {isAtRisk ? 'Discard and log out' : 'Log Out'}
        </Button>
      </div>
    </MessagePage>
  );
}

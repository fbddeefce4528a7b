import type { SignOnTestResult } from '@brushwork/contracts/api/sign-on';
import { Alert } from '@brushwork/shared/ui';
import { CircleCheck, CircleX } from 'lucide-react';
import type { ReactElement } from 'react';
import { MessagePage } from '../../accounts/message-page';
import styles from './sign-on.module.css';

/** What a Master sees at the end of a test. */
export function TestResult({ result }: { result: SignOnTestResult }): ReactElement {
  if (result.fault !== null) {
    return (
      <MessagePage icon={<CircleX />} title="The test failed">
        <Alert kind="error">
          <span className={styles.fault}>{result.fault}</span>
        </Alert>
        <p>Close this tab, change the settings here or at the provider, and test again.</p>
      </MessagePage>
    );
  }
  return (
    <MessagePage icon={<CircleCheck />} title="Sign-on works">
      <p>This is what the provider sent. Nobody was registered, and you can close this tab.</p>
      <dl className={styles.claims}>
        {Object.entries({ 'SSO identifier': result.subject, ...result.claims }).map(
          ([name, value]) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{value}</dd>
            </div>
          ),
        )}
      </dl>
    </MessagePage>
  );
}

import { Alert, Button, buttonClass } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import shared from '../../accounts/accounts.module.css';
import { Section } from '../settings/section';
import styles from './second-factor.module.css';

export function RecoveryCodes(props: { codes: string[]; onDone: () => void }): ReactElement {
  const file = `data:text/plain,${encodeURIComponent(`${props.codes.join('\n')}\n`)}`;
  return (
    <Section title="Your recovery codes" lead="If you lose your phone, each one logs you in once.">
      <Alert kind="warning">Keep them somewhere safe now. They are not shown again.</Alert>
      <ul className={styles.codes}>
        {props.codes.map((code) => (
          <li key={code}>
            <code>{code}</code>
          </li>
        ))}
      </ul>
      <div className={shared.row}>
        <Button onClick={props.onDone}>I Have Saved Them</Button>
        <a href={file} download="recovery-codes.txt" className={buttonClass('secondary')}>
          Download
        </a>
      </div>
    </Section>
  );
}

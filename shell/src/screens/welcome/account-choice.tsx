import { Button } from '@brushwork/shared/ui';
import { type ReactElement, useId } from 'react';
import styles from '../../accounts/accounts.module.css';

export interface Account {
  id: number;
  name: string;
}

interface AccountChoiceProps {
  accounts: readonly Account[];
  /** The account that is being opened. */
  busyId: number | undefined;
  onChoose: (id: number) => void;
}

/** For someone who coordinates several programs with one address and password. */
export function AccountChoice({ accounts, busyId, onChoose }: AccountChoiceProps): ReactElement {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className={styles.stack}>
      <h2 id={titleId}>Choose an account</h2>
      {accounts.map(({ id, name }, index) => (
        <Button
          key={id}
          variant="secondary"
          autoFocus={index === 0}
          busy={id === busyId}
          onClick={() => onChoose(id)}
        >
          {name}
        </Button>
      ))}
    </section>
  );
}

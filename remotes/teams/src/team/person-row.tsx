import type { Person } from '@brushwork/contracts/api/users';
import { Slot, useUser } from '@brushwork/shared/platform';
import { Avatar } from '@brushwork/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './team.module.css';

interface PersonRowProps {
  /** A person, or an address that has no account yet. */
  who: Person | string;
  note?: ReactNode;
  /** Makes the name open the person's card. */
  hasCard?: boolean;
  /** Buttons. */
  children?: ReactNode;
}

export function PersonRow({ who, note, hasCard, children }: PersonRowProps): ReactElement {
  const ownId = useUser().id;
  const person = typeof who === 'string' ? undefined : who;
  const name = typeof who === 'string' ? who : who.profile.full_name;
  const plain = <span>{person?.id === ownId ? `${name} (you)` : name}</span>;
  return (
    <li className={styles.row}>
      <Avatar name={name} src={person?.profile.image?.url} size={40} />
      <div className={styles.who}>
        {hasCard && person && person.id !== ownId ? (
          <Slot name="user.card" props={{ userId: person.id, name }} fallback={plain} />
        ) : (
          plain
        )}
        {note && <span className={styles.note}>{note}</span>}
      </div>
      {children && <div className={styles.buttons}>{children}</div>}
    </li>
  );
}

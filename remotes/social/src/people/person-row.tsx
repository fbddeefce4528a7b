import type { Person } from '@brushwork/contracts/api/users';
import { Avatar } from '@brushwork/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import styles from './people.module.css';

export function PersonAvatar({ person, size }: { person: Person; size?: number }): ReactElement {
  return <Avatar name={person.profile.full_name} src={person.profile.image?.url} size={size} />;
}

export function PersonList({
  label,
  children,
}: {
  label: string;
  children: ReactNode;
}): ReactElement {
  return (
    <ul aria-label={label} className={styles.list}>
      {children}
    </ul>
  );
}

interface RowProps {
  picture: ReactNode;
  name: ReactNode;
  /** A quieter second line. */
  detail?: ReactNode;
  /** Buttons, at the end of the row. */
  children?: ReactNode;
}

export function Row({ picture, name, detail, children }: RowProps): ReactElement {
  return (
    <li className={styles.row}>
      {picture}
      <div className={styles.who}>
        <span className={styles.name}>{name}</span>
        {detail && <span className={styles.detail}>{detail}</span>}
      </div>
      {children && <div className={styles.actions}>{children}</div>}
    </li>
  );
}

interface PersonRowProps extends Partial<Omit<RowProps, 'picture'>> {
  person: Person;
}

/** An item of a `PersonList`. Give a `PersonName` as `name` to make it open their card. */
export function PersonRow({ person, name, ...rest }: PersonRowProps): ReactElement {
  const picture = <PersonAvatar person={person} size={44} />;
  return <Row picture={picture} name={name ?? person.profile.full_name} {...rest} />;
}

import type { Person } from '@brushwork/contracts/api/users';
import { Dialog } from '@brushwork/shared/ui';
import { type ReactElement, useState } from 'react';
import { PersonList, PersonRow } from '../people/person-row';
import styles from './posts.module.css';
import { counted } from './wording';

interface PeopleLinkProps {
  text: string;
  title: string;
  people: readonly Person[];
  /** How many more there are than are listed. */
  others?: number;
}

/** Words about some people, which open a list of them. */
export function PeopleLink({ text, title, people, others = 0 }: PeopleLinkProps): ReactElement {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <button
        type="button"
        aria-haspopup="dialog"
        className={styles.textButton}
        onClick={() => setIsOpen(true)}
      >
        {text}
      </button>
      <Dialog open={isOpen} size="small" title={title} onClose={() => setIsOpen(false)}>
        <PersonList label={title}>
          {people.map((person) => (
            <PersonRow key={person.id} person={person} />
          ))}
        </PersonList>
        {others > 0 && <p className={styles.others}>and {counted(others, 'other')}</p>}
      </Dialog>
    </>
  );
}

import type { Person } from '@brushwork/contracts/api/users';
import { FRIEND_LIMITS } from '@brushwork/contracts/friends';
import { SearchBox } from '@brushwork/shared/ui';
import { X } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, type ReactNode, useRef, useState } from 'react';
import styles from './people.module.css';
import { PersonAvatar } from './person-row';
import { SearchOutcome } from './search-outcome';
import { usePeopleSearch } from './use-people-search';

interface PeoplePickerProps {
  /** Names the search box. */
  label: string;
  chosen: readonly Person[];
  onChange: (chosen: Person[]) => void;
  friendsOnly?: boolean;
  /** The ids of people who are not offered. */
  except?: readonly number[];
  max?: number;
  /** What to offer when the search is an address that belongs to nobody. */
  invitation?: (address: string) => ReactNode;
}

/** Chooses people of the promotion. It offers the user's friends until something is typed. */
export function PeoplePicker({
  label,
  chosen,
  onChange,
  friendsOnly,
  except = [],
  max = Number.POSITIVE_INFINITY,
  invitation,
}: PeoplePickerProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');
  const search = usePeopleSearch(text, friendsOnly);
  const offered = search.people?.filter(({ id }) => !except.includes(id)) ?? [];
  const isChosen = (person: Person): boolean => chosen.some(({ id }) => id === person.id);
  const isFull = chosen.length >= max;

  function toggle(person: Person): void {
    if (isChosen(person)) onChange(chosen.filter(({ id }) => id !== person.id));
    else if (!isFull) onChange([...chosen, person]);
  }

  /** For a control that goes when it is used, and would take the focus with it. */
  function toggleAndReturn(person: Person): void {
    toggle(person);
    setText('');
    input.current?.focus();
  }

  function takeOnlyMatch(event: KeyboardEvent): void {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    const [match, another] = offered;
    if (text && search.isCurrent && match && !another && !isChosen(match)) toggleAndReturn(match);
  }

  return (
    <div className={styles.picker}>
      <SearchBox
        maxLength={FRIEND_LIMITS.searchLength}
        ref={input}
        label={label}
        value={text}
        data-autofocus
        onChange={(event) => setText(event.target.value)}
        onKeyDown={takeOnlyMatch}
      />
      {chosen.length > 0 && (
        <ul aria-label="Chosen" className={styles.chips}>
          {chosen.map((person) => (
            <li key={person.id}>
              <button type="button" onClick={() => toggleAndReturn(person)}>
                <span className="visually-hidden">Remove </span>
                {person.profile.full_name}
                <X size={16} />
              </button>
            </li>
          ))}
        </ul>
      )}
      {isFull && <p className={styles.note}>You can choose up to {max}.</p>}
      <ul aria-label="People" className={styles.list}>
        {offered.map((person) => (
          <li key={person.id}>
            <label className={styles.option}>
              <PersonAvatar person={person} />
              <span className={styles.who}>
                <span className={styles.name}>{person.profile.full_name}</span>
                <span className={styles.detail}>{person.location}</span>
              </span>
              <input
                type="checkbox"
                checked={isChosen(person)}
                disabled={isFull && !isChosen(person)}
                onChange={() => (text ? toggleAndReturn(person) : toggle(person))}
              />
            </label>
          </li>
        ))}
      </ul>
      <SearchOutcome
        search={search}
        shown={offered.length}
        whenNone={text || friendsOnly ? 'Nobody found.' : 'Type a name, or a whole email address.'}
      />
      {search.invitable && invitation?.(search.invitable)}
    </div>
  );
}

import type { Friendship } from '@brushwork/contracts/api/friends';
import type { Person } from '@brushwork/contracts/api/users';
import { FRIEND_LIMITS } from '@brushwork/contracts/friends';
import { Link, usePromotion, useSearchParams, useUser } from '@brushwork/shared/platform';
import { buttonClass, Card, EmptyState, IconButton, SearchBox } from '@brushwork/shared/ui';
import { clsx } from 'clsx';
import { Ellipsis, MessageCircle, Users } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import peopleStyles from '../people/people.module.css';
import { PersonCard } from '../people/person-card';
import { PersonList, PersonRow } from '../people/person-row';
import { SearchOutcome } from '../people/search-outcome';
import { usePeopleSearch } from '../people/use-people-search';
import { AnswerButtons, FriendActions, FriendStanding } from './friend-actions';
import styles from './friends.module.css';
import { FriendshipList } from './friendship-list';
import { InvitationOffer } from './request-dialog';

/** The screen holds the one card, so that it outlives a row that an action in it removes. */
interface OpensCard {
  onOpen: (person: Person) => void;
}

interface ColleagueRowProps extends OpensCard {
  person: Person;
  detail?: ReactNode;
  children: ReactNode;
}

function ColleagueRow({ person, detail, onOpen, children }: ColleagueRowProps): ReactElement {
  const { full_name } = person.profile;
  const name = (
    <button
      type="button"
      aria-haspopup="dialog"
      className={peopleStyles.nameButton}
      onClick={() => onOpen(person)}
    >
      {full_name}
    </button>
  );
  return (
    <PersonRow person={person} name={name} detail={detail}>
      {children}
      <IconButton
        label={`Options for ${full_name}`}
        aria-haspopup="dialog"
        icon={<Ellipsis />}
        onClick={() => onOpen(person)}
      />
    </PersonRow>
  );
}

function Section({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Card as="section" className={styles.section}>
      <h2>{title}</h2>
      {children}
    </Card>
  );
}

function SearchResults({ text, onOpen }: OpensCard & { text: string }): ReactElement {
  const search = usePeopleSearch(text);
  const { people = [], invitable } = search;
  return (
    <Section title="Search results">
      <PersonList label="Search results">
        {people.map((person) => (
          <ColleagueRow
            key={person.id}
            person={person}
            onOpen={onOpen}
            detail={
              <>
                {person.location}
                <FriendStanding person={person} />
              </>
            }
          >
            <FriendActions person={person} />
          </ColleagueRow>
        ))}
      </PersonList>
      <SearchOutcome
        search={search}
        shown={people.length}
        whenNone={
          invitable
            ? 'Nobody here has that address yet.'
            : 'Nobody found. Try a name, or a whole email address.'
        }
      />
      {invitable && <InvitationOffer address={invitable} />}
    </Section>
  );
}

function Incoming({ requests, onOpen }: OpensCard & { requests: Friendship[] }): ReactNode {
  if (requests.length === 0) return null;
  return (
    <Section title={`Incoming requests (${requests.length})`}>
      <PersonList label="Incoming requests">
        {requests.map(({ id, friender, message }) => (
          <ColleagueRow
            key={id}
            person={friender}
            onOpen={onOpen}
            detail={message && <q className={styles.words}>{message}</q>}
          >
            <AnswerButtons id={id} person={friender} />
          </ColleagueRow>
        ))}
      </PersonList>
    </Section>
  );
}

function Friends({ friendships, onOpen }: OpensCard & { friendships: Friendship[] }): ReactElement {
  const user = useUser();
  const label = usePromotion().friend_label_plural.toLowerCase();
  const people = friendships.flatMap(({ friender, friendee }) =>
    friender.id === user.id ? (friendee ?? []) : friender,
  );
  if (people.length === 0) {
    return (
      <EmptyState icon={<Users />} title={`No ${label} yet`}>
        Search for a colleague by name, or type an email address to invite someone who has not
        joined.
      </EmptyState>
    );
  }
  return (
    <Section title={`Your ${label} (${people.length})`}>
      <PersonList label={`Your ${label}`}>
        {people.map((person) => (
          <ColleagueRow key={person.id} person={person} onOpen={onOpen}>
            <Link
              to={`/messages?recipient=${person.id}`}
              aria-label={`Message ${person.profile.full_name}`}
              className={clsx(buttonClass('quiet'), styles.compact)}
            >
              <MessageCircle />
              <span>Message</span>
            </Link>
          </ColleagueRow>
        ))}
      </PersonList>
    </Section>
  );
}

export function FriendsScreen(): ReactElement {
  const { friend_label, friend_label_plural } = usePromotion();
  const [params, setParams] = useSearchParams();
  const [opened, setOpened] = useState<Person>();
  // The address follows the typing a moment later, so the box holds the text while it has the focus.
  const [typed, setTyped] = useState<string>();
  const text = typed ?? params.get('search') ?? '';

  function type(search: string): void {
    setTyped(search);
    setParams(search ? { search } : {}, { replace: true, preventScrollReset: true });
  }

  return (
    <>
      <SearchBox
        maxLength={FRIEND_LIMITS.searchLength}
        label="Find people by name or email"
        value={text}
        onChange={(event) => type(event.target.value)}
        onBlur={() => setTyped(undefined)}
      />
      {text.trim() ? (
        <SearchResults text={text} onOpen={setOpened} />
      ) : (
        <>
          <FriendshipList
            status="received_requests"
            name={`Incoming ${friend_label} Requests`}
            isQuiet
          >
            {(requests) => <Incoming requests={requests} onOpen={setOpened} />}
          </FriendshipList>
          <FriendshipList status="A" name={friend_label_plural}>
            {(friendships) => <Friends friendships={friendships} onOpen={setOpened} />}
          </FriendshipList>
        </>
      )}
      {opened && (
        <PersonCard
          userId={opened.id}
          name={opened.profile.full_name}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}

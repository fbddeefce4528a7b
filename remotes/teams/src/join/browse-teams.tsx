import { TEAM_LIMITS, TEAMS_PAGE_SIZE } from '@brushwork/contracts/teams';
import { keepPreviousData, useInfiniteQuery, useTags } from '@brushwork/shared/platform';
import { Card, EmptyState, SearchBox, useSettled } from '@brushwork/shared/ui';
import { SearchX, Users } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { api } from '../api';
import { live, nextPage } from '../loading/live';
import { ShowMore, Waiting } from '../loading/waiting';
import styles from '../team/team.module.css';
import { Seats, TeamHeading, TeamStatus } from '../team/team-heading';
import { AskButton } from './ask-button';

/** Few enough that a newcomer can see the way past them. */
const ONBOARDING_PAGE_SIZE = 3;

export function BrowseTeams(): ReactElement {
  const [typed, setTyped] = useState('');
  const query = useSettled(typed.trim());
  const isOnboarding = useTags().includes('Tutorial');
  const page_size = isOnboarding ? ONBOARDING_PAGE_SIZE : TEAMS_PAGE_SIZE;
  const pages = useInfiniteQuery({
    ...live('teams', query, page_size),
    queryFn: ({ pageParam: page, signal }) =>
      api('GET /api/teams', { query: { query, page, page_size }, signal }),
    initialPageParam: 1,
    getNextPageParam: nextPage,
    placeholderData: keepPreviousData,
  });
  const teams = pages.data?.pages.flatMap(({ data }) => data);

  return (
    <section className={styles.stack}>
      <div className={styles.spread}>
        <h2>All teams</h2>
        <SearchBox
          label="Search by team name"
          className={styles.search}
          value={typed}
          maxLength={TEAM_LIMITS.searchLength}
          onChange={({ target }) => setTyped(target.value)}
        />
      </div>
      {!teams && <Waiting query={pages} name="Teams" />}
      <p className="visually-hidden" role="status">
        {query && `Teams found: ${pages.data?.pages[0]?.meta.total_records ?? 0}`}
      </p>
      {teams?.length === 0 &&
        (query ? (
          <EmptyState icon={<SearchX />} title={`No team matches “${query}”`} />
        ) : (
          <EmptyState icon={<Users />} title="No teams yet">
            Yours could be the first.
          </EmptyState>
        ))}
      <ul className={styles.cards}>
        {teams?.map((team) => (
          <Card as="li" key={team.id} className={styles.card}>
            <TeamHeading team={team} inList linked={!isOnboarding} />
            <TeamStatus team={team} />
            <p className={styles.note}>Led by {team.leader?.profile.full_name}</p>
            <div className={styles.spread}>
              <Seats team={team} />
              <AskButton team={team} />
            </div>
          </Card>
        ))}
      </ul>
      <ShowMore pages={pages} />
    </section>
  );
}

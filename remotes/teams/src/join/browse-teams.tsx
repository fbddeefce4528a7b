import { TEAM_LIMITS } from '@brushwork/contracts/teams';
import { keepPreviousData, useInfiniteQuery, useTags } from '@brushwork/shared/platform';
import { Card, EmptyState, TextField } from '@brushwork/shared/ui';
import { SearchX, Users } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { api } from '../api';
import { live, nextPage } from '../loading/live';
import { useSettled } from '../loading/use-settled';
import { ShowMore, Waiting } from '../loading/waiting';
import styles from '../team/team.module.css';
import { Seats, TeamHeading, TeamStatus } from '../team/team-heading';
import { AskButton } from './ask-button';

export function BrowseTeams(): ReactElement {
  const [typed, setTyped] = useState('');
  const query = useSettled(typed.trim());
  // A newcomer can't leave onboarding for a team's page.
  const linked = !useTags().includes('Tutorial');
  const pages = useInfiniteQuery({
    ...live('teams', query),
    queryFn: ({ pageParam: page, signal }) =>
      api('GET /api/teams', { query: { query, page }, signal }),
    initialPageParam: 1,
    getNextPageParam: nextPage,
    placeholderData: keepPreviousData,
  });
  const teams = pages.data?.pages.flatMap(({ data }) => data);

  return (
    <section className={styles.stack}>
      <h2>All teams</h2>
      <TextField
        type="search"
        label="Search by team name"
        className={styles.narrow}
        value={typed}
        maxLength={TEAM_LIMITS.searchLength}
        onChange={({ target }) => setTyped(target.value)}
      />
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
            <TeamHeading team={team} inList linked={linked} />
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

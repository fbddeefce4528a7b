import { TEAM_PATHS } from '@brushwork/contracts/teams';
import { Navigate, useInfiniteQuery, useParams, usePromotion } from '@brushwork/shared/platform';
import { EmptyState, Frame, Picture, pointsText } from '@brushwork/shared/ui';
import { Trophy } from 'lucide-react';
import type { ReactElement } from 'react';
import { api } from '../api';
import { live, nextPage } from '../loading/live';
import { ShowMore, Waiting } from '../loading/waiting';
import { useCompetition } from '../navigation/competition';
import { latestWeek, weekIn } from '../navigation/places';
import { WeekTabs } from '../navigation/week-tabs';
import teamStyles from '../team/team.module.css';
import { TeamHeading } from '../team/team-heading';
import styles from './showcase.module.css';

function Winners({ wk }: { wk: number }): ReactElement {
  const competition = useCompetition();
  const cost = pointsText(competition.works_value, usePromotion());
  const pages = useInfiniteQuery({
    ...live('winners', wk),
    queryFn: ({ pageParam: page }) => api('GET /api/teams/weekly_winners', { query: { wk, page } }),
    initialPageParam: 1,
    getNextPageParam: nextPage,
  });
  const winners = pages.data?.pages.flatMap(({ data }) => data);
  if (!winners) return <Waiting query={pages} name="Teams" />;

  if (winners.length === 0) {
    const title = competition.is_frozen
      ? `No team finished in week ${wk}`
      : `No winners yet for week ${wk}`;
    return (
      <EmptyState icon={<Trophy />} title={title}>
        Every team that gives {cost} to its painting wins the week, and the painting hangs here.
      </EmptyState>
    );
  }
  return (
    <>
      <h2>Week {wk} winners</h2>
      <ul className={styles.wall}>
        {winners.map(({ team, work }) => (
          <li key={team.id}>
            <Frame src={work.frame_image?.url} className={styles.frame}>
              {work.final_image && (
                <Picture
                  src={work.final_image.url}
                  alt={`${work.picture_name}, by ${team.name}`}
                  loading="lazy"
                />
              )}
            </Frame>
            <TeamHeading team={team} inList linked />
            <p className={teamStyles.note}>
              {work.picture_name}, painted by{' '}
              {new Intl.ListFormat('en-US').format(
                team.team_members.map(({ user }) => user.profile.first_name),
              )}
            </p>
          </li>
        ))}
      </ul>
      <ShowMore pages={pages} />
    </>
  );
}

export function ShowcaseScreen(): ReactElement {
  const competition = useCompetition();
  const week = weekIn(useParams().week, competition);
  if (!week) return <Navigate to={`${TEAM_PATHS.showcase}/${latestWeek(competition)}`} replace />;
  return (
    <>
      <WeekTabs base={TEAM_PATHS.showcase} />
      <Winners wk={week} />
    </>
  );
}

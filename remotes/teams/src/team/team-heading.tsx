import type { Team } from '@brushwork/contracts/api/teams';
import { TEAM_STATUS } from '@brushwork/contracts/teams';
import { Link } from '@brushwork/shared/platform';
import { Avatar } from '@brushwork/shared/ui';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { useCompetition } from '../navigation/competition';
import { teamPath } from '../navigation/places';
import styles from './team.module.css';

/** More than these, and a row of empty seats says nothing. */
const MAX_SEATS_DRAWN = 8;

interface TeamHeadingProps {
  team: Team;
  /** In a list it is a level lower, and may lead to the team's page. */
  inList?: boolean;
  linked?: boolean;
}

export function TeamHeading({ team, inList, linked }: TeamHeadingProps): ReactElement {
  const Heading = inList ? 'h3' : 'h2';
  return (
    <div className={styles.heading}>
      <span className={styles.photo}>
        <Avatar name={team.name} src={team.image?.url} size={inList ? 48 : 56} />
      </span>
      <div>
        <Heading>{linked ? <Link to={teamPath(team.id)}>{team.name}</Link> : team.name}</Heading>
        {team.motto && <p className={styles.note}>{team.motto}</p>}
      </div>
    </div>
  );
}

export function TeamStatus({ team }: { team: Team }): ReactElement {
  const isOfficial = team.status === TEAM_STATUS.official;
  return (
    <p className={styles.buttons}>
      <span className={clsx(styles.chip, isOfficial ? styles.good : styles.waiting)}>
        {isOfficial ? 'Official' : 'Pending'}
      </span>
      <span className={styles.note}>
        {team.member_count} of {useCompetition().team_size_max} members
        {team.accepts_anyone && !team.is_full && ' · Open to anyone'}
      </span>
    </p>
  );
}

/** The members' faces, and a ring for each free seat. The words beside it say the same. */
export function Seats({ team }: { team: Team }): ReactElement {
  const seats = Math.min(useCompetition().team_size_max, MAX_SEATS_DRAWN);
  return (
    <div className={styles.seats} aria-hidden="true">
      {Array.from({ length: seats }, (_, seat) => {
        const profile = team.team_members[seat]?.user.profile;
        return profile ? (
          <Avatar key={seat} name={profile.full_name} src={profile.image?.url} size={32} />
        ) : (
          <span key={seat} className={styles.freeSeat} />
        );
      })}
    </div>
  );
}

import type { Contribution, TeamWeek } from '@brushwork/contracts/api/team-works';
import { Link, usePromotion, useUser } from '@brushwork/shared/platform';
import {
  Avatar,
  buttonClass,
  Card,
  IconButton,
  ProgressBar,
  pointsText,
} from '@brushwork/shared/ui';
import { BellDot, BellRing, CircleCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { api } from '../api';
import { useAction } from '../loading/live';
import { useCompetition } from '../navigation/competition';
import teamStyles from '../team/team.module.css';
import styles from './week.module.css';

function Nudge({ teamId, member }: { teamId: number; member: Contribution }): ReactElement {
  const name = member.user.profile.first_name;
  const params = { team_id: teamId, user_id: member.user_id };
  const nudge = useAction(
    () => api('POST /api/teams/{team_id}/members/{user_id}/nudge', { params }),
    `${name} has been nudged.`,
  );
  if (member.nudged_today) {
    // The key makes it a new element: one that is disabled while it has the focus would drop it.
    return (
      <IconButton key="sent" label={`${name} has been nudged today`} icon={<BellDot />} disabled />
    );
  }
  return (
    <IconButton
      label={`Nudge ${name}`}
      icon={<BellRing />}
      busy={nudge.isBusy}
      onClick={nudge.run}
    />
  );
}

export function Contributions({ teamId, week }: { teamId: number; week: TeamWeek }): ReactElement {
  const ownId = useUser().id;
  const promotion = usePromotion();
  const { during_competition, current_week } = useCompetition();
  const isOpen = during_competition && week.week === current_week && !week.work?.completed;
  const own = week.team_members.find(({ user_id }) => user_id === ownId);

  return (
    <Card as="section" className={teamStyles.stack}>
      <div>
        <h3>Contributions</h3>
        <p className={teamStyles.note}>
          Each member can give up to {pointsText(own?.max_contribution ?? 0, promotion)} a week.
        </p>
      </div>
      <ul className={styles.shares} aria-label="Contributions">
        {week.team_members.map((member) => {
          const { user_id, contributed, max_contribution: max } = member;
          const { full_name, image } = member.user.profile;
          return (
            <li key={user_id} className={styles.share}>
              <Avatar name={full_name} src={image?.url} />
              <div>
                <p className={styles.line}>
                  <span>{user_id === ownId ? <strong>You</strong> : full_name}</span>
                  <span className={teamStyles.note}>
                    {contributed} of {max}
                  </span>
                </p>
                <ProgressBar label={full_name} value={contributed} max={max} />
              </div>
              {contributed >= max ? (
                <CircleCheck className={styles.mark} size={22} />
              ) : (
                isOpen && user_id !== ownId && <Nudge teamId={teamId} member={member} />
              )}
            </li>
          );
        })}
      </ul>
      {isOpen && own && own.contributed < own.max_contribution && (
        <Link className={buttonClass('primary')} to="/activities">
          Log an activity
        </Link>
      )}
    </Card>
  );
}

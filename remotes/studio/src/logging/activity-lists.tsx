import type { Activity } from '@brushwork/contracts/api/activities';
import type { Entry } from '@brushwork/contracts/api/entries';
import { Link, usePromotion } from '@brushwork/shared/platform';
import { EmptyState, Picture, pointsText } from '@brushwork/shared/ui';
import { Check, ChevronRight, Sprout } from 'lucide-react';
import type { ReactElement } from 'react';
import { useDialogParam } from '../address/use-dialog-param';
import styles from './activity-lists.module.css';

interface ActivityListsProps {
  activities: readonly Activity[];
  entry: Entry;
  week: number;
}

export function ActivityLists({ activities, entry, week }: ActivityListsProps): ReactElement {
  const promotion = usePromotion();
  const mine = activities.filter((activity) => activity.user_activity?.is_active);
  const others = activities
    .filter((activity) => !activity.user_activity?.is_active)
    .sort((a, b) => b.week_available - a.week_available);
  const loggedIds = entry.entry_activities.map(({ activity_id }) => activity_id);

  function myListText(): string {
    if (mine.length === 0)
      return 'Nothing here yet. Add an activity below, and you can log it on any day.';
    if (entry.locked) return 'You can still read these.';
    if (loggedIds.length >= promotion.max_activities_day)
      return 'This day is full. What you logged can still be changed.';
    return `Do one, then log it for ${pointsText(promotion.entry_points, promotion)}.`;
  }

  function section(title: string, text: string, rows: readonly Activity[]): ReactElement {
    return (
      <section className={styles.section}>
        <h2>{title}</h2>
        <p>{text}</p>
        {rows.length > 0 && (
          <ul className={styles.list}>
            {rows.map((activity) => (
              <ActivityCard
                key={activity.id}
                activity={activity}
                isLogged={loggedIds.includes(activity.id)}
                isNew={week > 1 && activity.week_available === week && !activity.user_activity}
              />
            ))}
          </ul>
        )}
      </section>
    );
  }

  if (activities.length === 0) {
    return (
      <EmptyState icon={<Sprout />} title="No activities yet">
        None has been unlocked for week {week}.
      </EmptyState>
    );
  }
  const othersText = promotion.has_ended
    ? 'The quizzes have closed, but you can still read these.'
    : `Read one and pass its one-question quiz to add it, and earn ${pointsText(promotion.trivia_points, promotion)}.`;
  return (
    <>
      {section('My list', myListText(), mine)}
      {others.length > 0 && section('Add to my list', othersText, others)}
    </>
  );
}

interface ActivityCardProps {
  activity: Activity;
  isLogged: boolean;
  isNew: boolean;
}

function ActivityCard({ activity, isLogged, isNew }: ActivityCardProps): ReactElement {
  const { link } = useDialogParam('activity');
  return (
    <li>
      <Link className={styles.card} {...link(activity.id)}>
        <span className={styles.picture}>
          {activity.image ? (
            <Picture src={activity.image.url} alt="" loading="lazy" fallback={<Sprout />} />
          ) : (
            <Sprout />
          )}
        </span>
        <span className={styles.words}>
          <span className={styles.name}>{activity.name}</span>
          <span className={styles.blurb}>{activity.blurb}</span>
          <span className={styles.tags}>
            <span>{activity.category_object.display}</span>
            {isNew && <span className={styles.new}>New</span>}
            {isLogged && (
              <span className={styles.logged}>
                <Check size={14} strokeWidth={3} />
                Logged
              </span>
            )}
          </span>
        </span>
        <ChevronRight size={18} />
      </Link>
    </li>
  );
}

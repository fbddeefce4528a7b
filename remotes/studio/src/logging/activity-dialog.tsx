import type { Activity } from '@brushwork/contracts/api/activities';
import type { Entry } from '@brushwork/contracts/api/entries';
import type { Studio } from '@brushwork/contracts/api/works';
import { usePromotion } from '@brushwork/shared/platform';
import { Dialog, Picture, RichText } from '@brushwork/shared/ui';
import { type ReactElement, type ReactNode, useState } from 'react';
import { FirstVisit } from '../guidance/first-visit';
import { needsFinishing } from '../works/work-facts';
import styles from './activity-dialog.module.css';
import { bottomAction } from './bottom-action';
import { ListToggle } from './list-toggle';
import { LogAction } from './log-action';
import { PassedQuiz, QuizAction, QuizQuestion, useQuiz } from './quiz';
import { StudioNudge } from './studio-nudge';

interface ActivityDialogProps {
  activity: Activity;
  entry: Entry;
  studio: Studio;
  onClose: () => void;
}

export function ActivityDialog({
  activity,
  entry,
  studio,
  onClose,
}: ActivityDialogProps): ReactElement {
  const promotion = usePromotion();
  const quiz = useQuiz(activity);
  const logged = entry.entry_activities.find(({ activity_id }) => activity_id === activity.id);
  // An unlog can always be undone, even when that log finished the last work.
  const [wasLogged, setWasLogged] = useState(false);
  if (logged && !wasLogged) setWasLogged(true);
  const isQuizPending = activity.question !== null && activity.user_activity === null;
  const action = bottomAction({
    isQuizPending,
    hasPromotionEnded: promotion.has_ended,
    isDayLocked: entry.locked,
    isLogged: logged !== undefined,
    isDayFull: entry.entry_activities.length >= promotion.max_activities_day,
    isOnList: activity.user_activity?.is_active ?? false,
    hasWork: wasLogged || studio.works.some((work) => !work.completed && work.status !== 'empty'),
  });
  const canChangeList = !isQuizPending && !promotion.has_logging_ended;

  function footer(): ReactNode {
    switch (action) {
      case 'quiz':
        return <QuizAction quiz={quiz} />;
      case 'locked':
        return <Notice title="Logging is unavailable">{entry.locked_reason}</Notice>;
      case 'edit':
      case 'log':
        return (
          <LogAction activity={activity} day={entry.recorded_on} logged={logged} studio={studio} />
        );
      case 'blocked':
        return (
          <Notice title="This day is full">
            You have logged the daily maximum of {promotion.max_activities_day}. Unlog an activity
            to log this one instead.
          </Notice>
        );
      case 'paint':
        return (
          <>
            <Notice title="You need a picture to paint">
              {studio.works.some(needsFinishing)
                ? 'Your last one is finished. See it in the Studio, then choose the next.'
                : 'Choose one in the Studio, then come back to log this.'}
            </Notice>
            <StudioNudge studio={studio} />
          </>
        );
      case 'none':
        return canChangeList ? (
          <ListToggle activity={activity} variant="primary" />
        ) : (
          <Notice title="This quiz has closed">Activities on your list can still be logged.</Notice>
        );
    }
  }

  return (
    <Dialog
      open
      size="full"
      title={activity.name}
      onClose={onClose}
      footer={<div className={styles.action}>{footer()}</div>}
    >
      <article className={styles.activity}>
        {activity.image && (
          <Picture className={styles.picture} src={activity.image.url} alt="" fallback={null} />
        )}
        <div className={styles.text}>
          <div>
            <p className={styles.category}>{activity.category_object.display}</p>
            <p className={styles.blurb}>{activity.blurb}</p>
          </div>
          {action === 'quiz' && (
            <FirstVisit guide="read_quiz" flag="has_seen_read_quiz_tutorial" look="down" />
          )}
          <RichText html={activity.content} />
          {action === 'quiz' && <QuizQuestion activity={activity} quiz={quiz} />}
          {!isQuizPending && activity.question !== null && (
            <PassedQuiz activity={activity} isFresh={quiz.wasTried} />
          )}
          {canChangeList && action !== 'none' && (
            <ListToggle activity={activity} variant="secondary" />
          )}
        </div>
      </article>
    </Dialog>
  );
}

function Notice({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <p className={styles.notice}>
      <strong>{title}</strong> <small>{children}</small>
    </p>
  );
}

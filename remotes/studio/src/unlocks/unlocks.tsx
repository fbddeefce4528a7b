import { toast, useSession } from '@brushwork/shared/platform';
import { type ReactElement, useEffect, useState } from 'react';
import { useTurn } from '../guidance/use-turn';
import { onDemand } from '../loading/on-demand';

const NewStyles = onDemand(async () => (await import('./new-styles')).NewStyles);
const NewActivities = onDemand(async () => (await import('./new-activities')).NewActivities);

/** Tells of what has unlocked since the last visit. Give it the week as its key. */
export function Unlocks({ week }: { week: number }): ReactElement {
  // The counters fall to 0 as soon as the news is shown.
  const [{ new_activities = 0, new_styles = 0 }] = useState(useSession().counters);
  const styles = useTurn('new_styles', new_styles > 0);
  const activities = useTurn('new_activities', new_activities > 0);

  useEffect(() => {
    if (new_activities === 0) return;
    const noun = new_activities === 1 ? 'activity' : 'activities';
    toast.info(`${new_activities} additional ${noun} to review`);
  }, [new_activities]);

  return (
    <>
      {styles.isShown && (
        <NewStyles
          count={new_styles}
          week={week}
          onDone={styles.dismiss}
          onUnavailable={styles.dismiss}
        />
      )}
      {activities.isShown && (
        <NewActivities week={week} onDone={activities.dismiss} onUnavailable={activities.dismiss} />
      )}
    </>
  );
}

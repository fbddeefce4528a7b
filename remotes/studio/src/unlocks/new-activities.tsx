import { Link, useUserFlag } from '@brushwork/shared/platform';
import { buttonClass } from '@brushwork/shared/ui';
import { type ReactElement, useEffect } from 'react';
import { Popover } from '../guidance/popover';
import { markSeen } from './queries';

interface NewActivitiesProps {
  week: number;
  onDone: () => void;
}

export function NewActivities({ week, onDone }: NewActivitiesProps): ReactElement {
  const [hasSeenTutorial, setSeenTutorial] = useUserFlag('has_seen_activities_tutorial');
  useEffect(() => markSeen('activities', week), [week]);
  useEffect(() => {
    if (!hasSeenTutorial) setSeenTutorial(true);
  }, [hasSeenTutorial, setSeenTutorial]);

  const review = (
    <Link className={buttonClass('primary')} to={`/activities/${week}`}>
      Review
    </Link>
  );
  return (
    <Popover
      title={`New activities for week ${week}`}
      points="none"
      action={review}
      onDismiss={onDone}
    >
      <p>Add the ones you like. Your list stays as it is.</p>
    </Popover>
  );
}

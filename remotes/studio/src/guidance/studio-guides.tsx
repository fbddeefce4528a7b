import type { Studio } from '@brushwork/contracts/api/works';
import { usePromotion } from '@brushwork/shared/platform';
import { type ReactNode, useState } from 'react';
import { Unlocks } from '../unlocks/unlocks';
import { FirstVisit } from './first-visit';
import { useDueForm } from './use-due-form';

interface StudioGuidesProps {
  studio: Studio;
  /** Whether a dialog is open over the Studio. */
  isCovered: boolean;
}

/** All that may greet someone in the Studio. A form that is due comes before any of it. */
export function StudioGuides({ studio, isCovered }: StudioGuidesProps): ReactNode {
  const { has_started, has_logging_ended, current_week } = usePromotion();
  const mayOpenForm = useDueForm();
  const hasPreviousArt = studio.works.length > 1 && studio.works.some((one) => one.user_completed);
  // The hint is for someone who returns, and would interrupt someone who has just finished.
  const [returnsToArt] = useState(hasPreviousArt);

  if (mayOpenForm || isCovered) return null;
  return (
    <>
      {!has_logging_ended && (
        <FirstVisit
          guide={has_started ? 'home_started' : 'home_prestart'}
          flag="has_been_home"
          look="dialog"
        />
      )}
      <Unlocks key={current_week} week={current_week} />
      {returnsToArt && (
        <FirstVisit guide="previous_art" flag="has_seen_previous_art_info" look="wall" />
      )}
    </>
  );
}

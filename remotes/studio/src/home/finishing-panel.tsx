import type { Work } from '@brushwork/contracts/api/works';
import { refreshSession, toast } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import { onDemand } from '../loading/on-demand';
import { GalleryChoiceForm } from '../works/gallery-choice-form';
import { Panel } from './panel';

const BonusChoice = onDemand(async () => (await import('../gifts/bonus-choice')).BonusChoice);

const askToReload = (): void =>
  toast.info('Your bonus is waiting. Reload to choose what to do with it.');

/** The gallery choice, then the bonus. The step follows from the work, so a reload resumes it. */
export function FinishingPanel({ work }: { work: Work }): ReactElement {
  if (work.user_completed && work.target_work_bonus)
    return <BonusChoice bonus={work.target_work_bonus} onUnavailable={askToReload} />;
  return (
    <Panel
      title="Your painting is finished"
      text="Give it a name, and choose where it hangs."
      takesFocus
    >
      <GalleryChoiceForm work={work} onSaved={() => void refreshSession()} />
    </Panel>
  );
}

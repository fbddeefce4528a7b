import type { OnboardingStep } from '@brushwork/contracts/api/onboarding';
import { errorMessage, Slot, useMutation, useQuery, useUser } from '@brushwork/shared/platform';
import { Alert, Button, type ButtonVariant } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { ConnectDevice } from '../devices/connect-device';
import { Instructions } from '../devices/instructions';
import { devicesQuery } from '../devices/queries';
import { QueryFallback } from '../loading/query-fallback';
import { useSurvey } from '../questionnaires/queries';
import { SurveyForm } from '../questionnaires/survey-form';
import { GoalForm } from './goal-form';
import { useAdvance } from './queries';

export interface StepProps {
  /** For the button that leads on. */
  label: string;
  onDone: () => Promise<void>;
}

/** What a step asks of the newcomer, under its words. */
export function StepAction({ step, label }: { step: OnboardingStep; label: string }): ReactElement {
  const advance = useAdvance(step.key);
  if (step.key === 'emotional_survey') return <SurveyStep label={label} onDone={advance} />;
  if (step.key === 'connect_device') return <DeviceStep label={label} onDone={advance} />;
  if (step.key === 'goal') return <GoalForm label={label} onDone={advance} />;
  if (step.key === 'team') return <TeamStep onDone={advance} />;
  return <Continue label={label} onPress={advance} />;
}

interface ContinueProps {
  label: string;
  onPress: () => Promise<void>;
}

export function Continue({ label, onPress }: ContinueProps): ReactElement {
  return <ActionButton label={label} action={useMutation({ mutationFn: onPress })} />;
}

interface ActionButtonProps {
  label: string;
  variant?: ButtonVariant;
  action: { error: Error | null; isPending: boolean; mutate: () => void };
}

function ActionButton({ label, variant, action }: ActionButtonProps): ReactElement {
  return (
    <>
      {action.error && <Alert kind="error">{errorMessage(action.error)}</Alert>}
      <Button variant={variant} busy={action.isPending} onClick={() => action.mutate()}>
        {label}
      </Button>
    </>
  );
}

function SurveyStep({ label, onDone }: StepProps): ReactElement {
  const query = useSurvey();
  const survey = query.data;
  if (!survey) return <QueryFallback what="The survey" queries={[query]} />;
  if (survey.round_due === 1) {
    return (
      <>
        <h2>{survey.name}</h2>
        <SurveyForm survey={survey} round={1} submitLabel={label} onDone={onDone} />
      </>
    );
  }
  return (
    <>
      <Alert kind="success">You have done the {survey.name}.</Alert>
      <Continue label={label} onPress={onDone} />
    </>
  );
}

function DeviceStep({ label, onDone }: StepProps): ReactElement {
  const hasDevice = Boolean(useQuery(devicesQuery).data?.length);
  return (
    <>
      <ConnectDevice />
      {hasDevice && <Instructions />}
      <Continue label={hasDevice ? label : 'Skip for now'} onPress={onDone} />
    </>
  );
}

/** The way on is this screen's own, so that a slot that fails holds nobody up. */
function TeamStep({ onDone }: Pick<StepProps, 'onDone'>): ReactElement {
  const advance = useMutation({ mutationFn: onDone });
  const hasTeam = useUser().team_id !== null;
  return (
    <>
      {(!hasTeam || advance.error) && (
        <ActionButton
          label={hasTeam ? 'Try again' : 'Decide later'}
          variant="secondary"
          action={advance}
        />
      )}
      <Slot name="onboarding.team" props={{ onDone: advance.mutate }} />
    </>
  );
}

import type { Work } from '@brushwork/contracts/api/works';
import { useMutation, usePromotion, useQuery } from '@brushwork/shared/platform';
import { Alert, Button, Dialog, Tabs, tabClass } from '@brushwork/shared/ui';
import { PhotoError } from '@brushwork/shared/ui/picture-picker';
import { type ReactElement, useRef, useState } from 'react';
import { QueryFallback } from '../loading/query-fallback';
import { saveFailure } from '../works/queries';
import styles from './canvas.module.css';
import { FrameStep, PictureStep, StyleStep } from './canvas-steps';
import { fetchArtSupplies } from './queries';
import { useCanvasDraft } from './use-canvas-draft';

const STEPS = [
  { name: 'Picture', Step: PictureStep },
  { name: 'Style', Step: StyleStep },
  { name: 'Frame', Step: FrameStep },
] as const;

interface CanvasDialogProps {
  work: Work;
  onClose: () => void;
}

/** Sets up a new work step by step, or changes any one choice of a work in progress. */
export function CanvasDialog({ work, onClose }: CanvasDialogProps): ReactElement {
  const { id: promotionId, current_week } = usePromotion();
  const supplies = useQuery({
    queryKey: ['studio', 'art-supplies', current_week],
    queryFn: () => fetchArtSupplies(promotionId),
  });
  const draft = useCanvasDraft(work, supplies.data);
  const save = useMutation({ mutationFn: draft.save });
  const [isNew] = useState(work.status === 'empty');
  const [stepIndex, setStepIndex] = useState(0);
  const top = useRef<HTMLDivElement>(null);
  const { Step } = STEPS[stepIndex] ?? STEPS[0];
  const nextStep = isNew ? STEPS[stepIndex + 1] : undefined;

  function goTo(index: number): void {
    setStepIndex(index);
    top.current?.querySelectorAll('button')[index]?.focus();
    top.current?.scrollIntoView({ block: 'end' });
  }

  const footer = (
    <>
      {save.error && (
        <Alert kind="error" className={styles.failure}>
          {save.error instanceof PhotoError ? save.error.message : saveFailure(save.error)}
        </Alert>
      )}
      {isNew && stepIndex > 0 && (
        <Button variant="quiet" onClick={() => goTo(stepIndex - 1)}>
          Back
        </Button>
      )}
      <Button
        className={styles.forward}
        disabled={!draft.hasPicture}
        busy={save.isPending}
        onClick={() =>
          nextStep ? goTo(stepIndex + 1) : save.mutate(undefined, { onSuccess: onClose })
        }
      >
        {nextStep && `Next: ${nextStep.name}`}
        {!nextStep && (isNew ? 'Start painting' : 'Save changes')}
      </Button>
    </>
  );

  return (
    <Dialog
      open
      size="full"
      title={isNew ? 'Start a painting' : 'Change your painting'}
      footer={supplies.data && footer}
      onClose={onClose}
    >
      {supplies.data ? (
        <div className={styles.steps}>
          <div ref={top}>
            <Tabs label="Steps" className={styles.tabs}>
              {STEPS.map(({ name }, index) => (
                <button
                  key={name}
                  type="button"
                  className={tabClass}
                  aria-current={index === stepIndex ? 'step' : undefined}
                  disabled={index > 0 && !draft.hasPicture}
                  onClick={() => goTo(index)}
                >
                  <span className={styles.number}>{index + 1}</span>
                  {name}
                </button>
              ))}
            </Tabs>
          </div>
          <Step work={work} draft={draft} supplies={supplies.data} />
        </div>
      ) : (
        <QueryFallback what="Pictures and styles" queries={[supplies]} />
      )}
    </Dialog>
  );
}

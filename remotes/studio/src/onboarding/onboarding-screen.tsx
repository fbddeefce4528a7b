import type { OnboardingStep } from '@brushwork/contracts/api/onboarding';
import {
  Link,
  Navigate,
  usePageTitle,
  useParams,
  useQuery,
  useSearchParams,
} from '@brushwork/shared/platform';
import { buttonClass, Page, ProgressBar, RichText } from '@brushwork/shared/ui';
import { ArrowLeft } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import { Mascot } from '../guidance/mascot';
import { Triptych } from '../how-it-works/triptych';
import { QueryFallback } from '../loading/query-fallback';
import { addressOf, FINAL_ADDRESS, nextAddress } from './addresses';
import styles from './onboarding.module.css';
import { finishOnboarding, stepsQuery } from './queries';
import { Continue, StepAction } from './step-action';

export function OnboardingScreen(): ReactElement {
  usePageTitle('Getting Started');
  const query = useQuery(stepsQuery);
  const { '*': path } = useParams();
  const [search] = useSearchParams();
  const steps = query.data;
  const wanted = search.get('step') ?? path;

  if (!steps) {
    return (
      <Page title="Getting Started" className={styles.page}>
        <QueryFallback what="The introduction" queries={[query]} />
      </Page>
    );
  }
  const step = steps.find(({ key }) => key === wanted);
  if (step) return <Step key={step.key} step={step} steps={steps} />;
  const next = nextAddress(steps);
  if (wanted !== 'final' || next !== FINAL_ADDRESS) return <Navigate to={next} replace />;
  return (
    <Page title="You're all set" lead="Your Studio is waiting." className={styles.page}>
      <Triptych />
      <Continue label="Go to the Studio" onPress={finishOnboarding} />
    </Page>
  );
}

function Step({ step, steps }: { step: OnboardingStep; steps: OnboardingStep[] }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  const place = steps.indexOf(step);
  const position = `Step ${place + 1} of ${steps.length}`;
  // The survey is answered once, so Back passes over it.
  const previous = steps
    .slice(0, place)
    .findLast(({ key, is_done }) => key !== 'emotional_survey' || !is_done);
  const isLast = steps.every((other) => other === step || other.is_done);

  useEffect(() => {
    window.scrollTo(0, 0);
    heading.current?.focus({ preventScroll: true });
  }, []);

  return (
    <Page className={styles.page}>
      <div className={styles.progress}>
        <p>{position}</p>
        {previous && (
          <Link className={buttonClass('quiet')} to={addressOf(previous.key)}>
            <ArrowLeft />
            Back
          </Link>
        )}
        <ProgressBar
          label="Getting started"
          value={place + 1}
          max={steps.length}
          valueText={position}
          notched
        />
      </div>
      {step.key === 'message' && <Mascot size={132} />}
      {step.key === 'basics' && <Triptych />}
      <h1 ref={heading} tabIndex={-1} className={styles.title}>
        {step.title}
      </h1>
      <RichText html={step.content_html} />
      <StepAction step={step} label={isLast ? 'Go to the Studio' : 'Continue'} />
    </Page>
  );
}

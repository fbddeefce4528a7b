import type { SurveyResults } from '@brushwork/contracts/api/results';
import { SURVEY_SCALE } from '@brushwork/contracts/journey';
import { Link, useTags } from '@brushwork/shared/platform';
import { buttonClass, formatDay } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { QueryFallback } from '../loading/query-fallback';
import { useSurvey } from '../questionnaires/queries';
import { ONLY_YOU, Panel } from './panel';
import { PrivatePanel } from './private-panel';
import { useSurveyResults } from './queries';
import styles from './results.module.css';
import { SurveyChart } from './survey-chart';
import { type SurveySummary, summarise } from './survey-summary';

export function SurveyPanel(): ReactElement {
  return useTags().includes('Impersonated') ? (
    <PrivatePanel title="Your survey" wide />
  ) : (
    <OwnAnswers />
  );
}

function OwnAnswers(): ReactElement {
  const query = useSurveyResults();
  return (
    <Panel title={query.data?.name ?? 'Your survey'} privacy={ONLY_YOU} wide>
      {query.data ? (
        <Comparison survey={query.data} />
      ) : (
        <QueryFallback what="Your survey results" queries={[query]} />
      )}
    </Panel>
  );
}

function verdict({ first, latest }: SurveySummary, isDue: boolean, isDone: boolean): string {
  if (first !== null && latest !== null) {
    if (latest === first) return 'On the whole, you feel much as you did at the start.';
    const by = Math.abs(latest - first).toFixed(1);
    return latest > first
      ? `Your average has risen by ${by} since the start.`
      : `Your average is ${by} lower than at the start. A lot can happen in a few weeks, and this is a snapshot, not a mark.`;
  }
  if (isDue) return 'The survey is open. Answer it to see how things are now.';
  if (isDone) return 'You preferred not to answer, so there is nothing to compare.';
  return 'You can answer again from the last week of the program, and compare here.';
}

function Comparison({ survey }: { survey: SurveyResults }): ReactElement {
  const isDue = Boolean(useSurvey().data?.round_due);
  const summary = summarise(survey.items);
  const rounds = [
    { label: 'Before', day: survey.first_taken_on, average: summary.first },
    { label: 'After', day: survey.latest_taken_on, average: summary.latest },
  ];
  return (
    <>
      <dl className={styles.rounds}>
        {rounds.map(({ label, day, average }) => (
          <div key={label} data-round={label}>
            <dt>{day ? `${label}, ${formatDay(day, 'short')}` : label}</dt>
            <dd>
              {average?.toFixed(1)}
              <small>
                {average === null ? (day ? 'Not answered' : 'Not yet') : ` of ${SURVEY_SCALE.max}`}
              </small>
            </dd>
          </div>
        ))}
      </dl>
      <p>{verdict(summary, isDue, survey.latest_taken_on !== null)}</p>
      {isDue && (
        <Link className={buttonClass('primary')} to="/emotional_fitness_survey">
          Complete {survey.name}
        </Link>
      )}
      <SurveyChart items={survey.items} />
    </>
  );
}

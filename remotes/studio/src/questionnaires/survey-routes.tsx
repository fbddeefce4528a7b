import type { RouteObject } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import { QueryFallback } from '../loading/query-fallback';
import { FormPage, NothingDue, useThanks } from './form-page';
import { useSurvey } from './queries';
import { SurveyForm } from './survey-form';

function SurveyScreen(): ReactElement {
  const query = useSurvey();
  const thank = useThanks();
  const survey = query.data;
  return (
    <FormPage title={survey?.name ?? 'Survey'} isDue={Boolean(survey?.round_due)}>
      {!survey && <QueryFallback what="The survey" queries={[query]} />}
      {survey?.round_due && (
        <SurveyForm survey={survey} round={survey.round_due} submitLabel="Submit" onDone={thank} />
      )}
      {survey?.round_due === null && (
        <NothingDue>
          {survey.rounds_done === 1
            ? 'You will be asked again from the last week of the program.'
            : 'There is no survey waiting for you.'}
        </NothingDue>
      )}
    </FormPage>
  );
}

export const routes: RouteObject[] = [{ index: true, Component: SurveyScreen }];

import type { EditableSurvey } from '@brushwork/contracts/api/survey-editing';
import { QUESTIONNAIRE_LIMITS } from '@brushwork/contracts/questionnaires';
import { useQuery } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import { checkbox, longText, text } from '../kit/form/fields';
import { FormButton } from '../kit/form/form-dialog';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { ProvenanceTag } from '../kit/provenance-tag';
import { Panel, Row, Screen, Tag } from '../kit/screen';
import { UseDefaultButton } from '../kit/use-default-button';
import { api } from './api';
import { Statements } from './statements';

const { nameLength, messageLength } = QUESTIONNAIRE_LIMITS;

function Opening({ survey }: { survey: EditableSurvey }): ReactElement {
  const params = { promotion_id: useManagedPromotion().id };
  const { name, introduction, hidden, provenance, revision } = survey;
  const actions = (
    <>
      {provenance === 'changed' && (
        <UseDefaultButton
          about={name}
          write={() => api('DELETE /api/promotions/{promotion_id}/survey', { params })}
        />
      )}
      <FormButton
        label="Edit"
        about={name}
        variant="secondary"
        title="Edit survey"
        record={{ name, introduction, hidden }}
        revision={revision}
        fields={[
          { name: 'name', label: 'Name', required: true, control: text({ maxLength: nameLength }) },
          {
            name: 'introduction',
            label: 'Introduction',
            control: longText({ maxLength: messageLength }),
          },
          { name: 'hidden', label: 'Switched off: nobody is asked', control: checkbox },
        ]}
        save={(body) => api('PUT /api/promotions/{promotion_id}/survey', { params, body })}
      />
    </>
  );
  return (
    <Panel title={name} lead={introduction} actions={actions}>
      <Row>
        <ProvenanceTag provenance={provenance} />
        {hidden && <Tag tone="warning">Switched off</Tag>}
      </Row>
    </Panel>
  );
}

export function SurveyScreen(): ReactElement {
  const params = { promotion_id: useManagedPromotion().id };
  const query = useQuery({
    queryKey: ['admin', 'survey editor', params],
    queryFn: async () => (await api('GET /api/promotions/{promotion_id}/survey', { params })).data,
  });
  return (
    <Screen
      title="Well-being survey"
      lead="Participants take it when they join, and again from the last week. Staff see only figures for groups of five or more."
    >
      <Loaded query={query} failure="The survey could not be loaded.">
        {(survey) => (
          <>
            <Opening survey={survey} />
            <Statements items={survey.items} />
          </>
        )}
      </Loaded>
    </Screen>
  );
}

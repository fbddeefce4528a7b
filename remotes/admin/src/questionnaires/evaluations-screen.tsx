import type { EvaluationDefinition } from '@brushwork/contracts/api/evaluation-editing';
import type { ReactElement } from 'react';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { ProvenanceTag } from '../kit/provenance-tag';
import { Row, Screen, Tag } from '../kit/screen';
import { RowLink } from '../kit/table/row-link';
import { type Column, Table } from '../kit/table/table';
import { UseDefaultButton } from '../kit/use-default-button';
import { AddLink } from '../program/add-link';
import { api, DEFINITION_FAILURE, useDefinitions } from './api';
import { scheduleText } from './labels';

function questionCount({ questions }: EvaluationDefinition): number {
  return questions.filter(({ type_of_prompt }) => type_of_prompt !== 'HEADER').length;
}

const COLUMNS: Column<EvaluationDefinition>[] = [
  { heading: 'Name', cell: ({ name }) => name },
  { heading: 'Due', cell: scheduleText },
  {
    heading: 'Questions',
    cell: (definition) => questionCount(definition) || 'None, so it is not asked',
  },
  {
    heading: 'Status',
    cell: ({ provenance, hidden }) => (
      <Row>
        <ProvenanceTag provenance={provenance} />
        {hidden && <Tag tone="warning">Switched off</Tag>}
      </Row>
    ),
  },
];

export function EvaluationsScreen(): ReactElement {
  const promotion_id = useManagedPromotion().id;
  return (
    <Screen
      title="Evaluations"
      lead="Short forms that each participant answers once: at registration, from a day of the program, or between two dates."
      actions={<AddLink to="new" noun="evaluation" />}
    >
      <Loaded query={useDefinitions()} failure={DEFINITION_FAILURE}>
        {(definitions) => (
          <Table
            label="Evaluations"
            rows={definitions}
            columns={COLUMNS}
            actions={({ id, name, provenance }) => (
              <>
                <RowLink to={`${id}/edit`} label="Edit" about={name} />
                {provenance === 'changed' && (
                  <UseDefaultButton
                    about={name}
                    write={() =>
                      api(
                        'POST /api/promotions/{promotion_id}/evaluation_definitions/{id}/use_default',
                        { params: { promotion_id, id } },
                      )
                    }
                  />
                )}
              </>
            )}
          />
        )}
      </Loaded>
    </Screen>
  );
}

import { Link, useParams, useQuery } from '@brushwork/shared/platform';
import { buttonClass } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Screen } from '../kit/screen';
import { api, DEFINITION_FAILURE } from './api';
import { EvaluationForm } from './evaluation-form';

function useList(): { to: string; label: string } {
  return {
    to: `/promotion/${useManagedPromotion().id}/evaluations-definitions`,
    label: 'Evaluations',
  };
}

export function NewEvaluationScreen(): ReactElement {
  const list = useList();
  return (
    <Screen title="Add evaluation" back={list}>
      <EvaluationForm listPath={list.to} />
    </Screen>
  );
}

export function EditEvaluationScreen(): ReactElement {
  const list = useList();
  const params = { promotion_id: useManagedPromotion().id, id: Number(useParams().definitionId) };
  const query = useQuery({
    queryKey: ['admin', 'evaluation editor', 'definition', params],
    queryFn: async () =>
      (await api('GET /api/promotions/{promotion_id}/evaluation_definitions/{id}', { params }))
        .data,
  });
  return (
    <Screen
      title="Edit evaluation"
      back={list}
      actions={
        <Link to="custom_prompts" className={buttonClass('secondary')}>
          Custom prompts
        </Link>
      }
    >
      <Loaded query={query} failure={DEFINITION_FAILURE}>
        {(definition) => (
          <EvaluationForm key={definition.id} definition={definition} listPath={list.to} />
        )}
      </Loaded>
    </Screen>
  );
}

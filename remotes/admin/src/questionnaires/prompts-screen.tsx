import type {
  CustomPrompt,
  EvaluationDefinition,
} from '@brushwork/contracts/api/evaluation-editing';
import { evaluationKey } from '@brushwork/contracts/questionnaires';
import { useParams } from '@brushwork/shared/platform';
import { Checkbox } from '@brushwork/shared/ui';
import { type ReactElement, useState } from 'react';
import { ActionButton } from '../kit/action-button';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { ProvenanceTag } from '../kit/provenance-tag';
import { Note, Screen } from '../kit/screen';
import { DataTable } from '../kit/table/data-table';
import { UseDefaultButton } from '../kit/use-default-button';
import { api, DEFINITION_FAILURE, PROMPT_FAILURE, useDefinitions } from './api';
import { TYPE_LABELS } from './labels';
import { AddPrompt, EditPrompt } from './prompt-form';

interface WithDefinitions {
  definitions: readonly EvaluationDefinition[];
}

function PromptActions({
  prompt,
  definitions,
}: WithDefinitions & { prompt: CustomPrompt }): ReactElement {
  const params = { promotion_id: useManagedPromotion().id, id: prompt.id };
  const about = prompt.short_label;
  if (prompt.is_deleted) {
    return (
      <ActionButton
        label="Restore"
        about={about}
        success="Restored."
        write={() =>
          api('PUT /api/promotions/{promotion_id}/custom_prompts/{id}', {
            params,
            body: { is_deleted: false },
          })
        }
      />
    );
  }
  return (
    <>
      <EditPrompt prompt={prompt} definitions={definitions} />
      {prompt.provenance === 'changed' && (
        <UseDefaultButton
          about={about}
          write={() =>
            api('POST /api/promotions/{promotion_id}/custom_prompts/{id}/use_default', { params })
          }
        />
      )}
      <ActionButton
        label="Delete"
        about={about}
        success="Deleted."
        write={() => api('DELETE /api/promotions/{promotion_id}/custom_prompts/{id}', { params })}
        confirm={{
          title: 'Delete this prompt?',
          text: `Nobody will be asked “${about}” again. The answers so far are kept.`,
          danger: true,
        }}
      />
    </>
  );
}

function PromptTable({ definitions }: WithDefinitions): ReactElement {
  const params = { promotion_id: useManagedPromotion().id };
  const [showsDeleted, setShowsDeleted] = useState(false);
  const askedIn = ({ custom_prompt_evaluation: included }: CustomPrompt): string =>
    definitions
      .filter(({ id }) => included[evaluationKey(id)])
      .map(({ name }) => name)
      .join(', ');
  return (
    <DataTable
      label="Custom prompts"
      queryKey={['admin', 'evaluation editor', 'prompts', params, showsDeleted]}
      load={(wanted) =>
        api('GET /api/promotions/{promotion_id}/custom_prompts', {
          params,
          query: { ...wanted, is_deleted: `${showsDeleted}` },
        })
      }
      search="Search prompts"
      filters={
        <Checkbox
          label="Show deleted prompts"
          checked={showsDeleted}
          onChange={({ target }) => setShowsDeleted(target.checked)}
        />
      }
      empty={showsDeleted ? 'No prompt has been deleted' : 'No prompts yet'}
      failure={PROMPT_FAILURE}
      columns={[
        {
          heading: 'Prompt',
          cell: ({ short_label, prompt }) => (
            <>
              {short_label} <Note>{prompt}</Note>
            </>
          ),
        },
        { heading: 'Type', cell: ({ type_of_prompt }) => TYPE_LABELS[type_of_prompt] },
        {
          heading: 'Asked in',
          cell: (prompt) => (!prompt.is_deleted && askedIn(prompt)) || 'No evaluation',
        },
        { heading: 'Status', cell: ({ provenance }) => <ProvenanceTag provenance={provenance} /> },
      ]}
      actions={(prompt) => <PromptActions prompt={prompt} definitions={definitions} />}
    />
  );
}

/** Opened from an evaluation, it leads back there, and a new prompt starts out in it. */
export function PromptsScreen(): ReactElement {
  const { definitionId } = useParams();
  const base = `/promotion/${useManagedPromotion().id}/evaluations-definitions`;
  const query = useDefinitions();
  const from = query.data?.find(({ id }) => String(id) === definitionId);
  return (
    <Screen
      title="Custom prompts"
      lead="The questions that evaluations can ask. Coordinators read the answers by name."
      back={from && { to: `${base}/${from.id}/edit`, label: from.name }}
      actions={query.data && <AddPrompt definitions={query.data} askedIn={from?.id} />}
    >
      <Loaded query={query} failure={DEFINITION_FAILURE}>
        {(definitions) => <PromptTable definitions={definitions} />}
      </Loaded>
    </Screen>
  );
}

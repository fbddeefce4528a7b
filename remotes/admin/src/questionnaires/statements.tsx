import type { EditableSurveyItem } from '@brushwork/contracts/api/survey-editing';
import { QUESTIONNAIRE_LIMITS } from '@brushwork/contracts/questionnaires';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { ActionButton, useAction } from '../kit/action-button';
import type { FormItem } from '../kit/form/field-list';
import { checkbox, longText } from '../kit/form/fields';
import { FormButton } from '../kit/form/form-dialog';
import { useManagedPromotion } from '../kit/managed-promotion';
import { ProvenanceTag } from '../kit/provenance-tag';
import { Panel, Row, Tag } from '../kit/screen';
import { PositionField } from '../kit/table/position-field';
import { Table } from '../kit/table/table';
import { UseDefaultButton } from '../kit/use-default-button';
import { api } from './api';

const STATEMENT = {
  name: 'text',
  label: 'Statement',
  required: true,
  control: longText({ rows: 2, maxLength: QUESTIONNAIRE_LIMITS.questionLength }),
} satisfies FormItem<{ text: string }>;

function StatementActions({ item }: { item: EditableSurveyItem }): ReactElement {
  const { id, text, hidden, provenance, revision } = item;
  const params = { promotion_id: useManagedPromotion().id, id };
  const remove = (): Promise<unknown> =>
    api('DELETE /api/promotions/{promotion_id}/survey/items/{id}', { params });
  return (
    <>
      <FormButton
        label="Edit"
        about={text}
        title="Edit statement"
        record={{ text, hidden }}
        revision={revision}
        fields={[
          {
            ...STATEMENT,
            hint: 'Earlier ratings stay with it. To ask something different, hide this one and add another.',
          },
          { name: 'hidden', label: 'Hidden from participants', control: checkbox },
        ]}
        save={(body) =>
          api('PUT /api/promotions/{promotion_id}/survey/items/{id}', { params, body })
        }
      />
      {provenance === 'changed' && <UseDefaultButton about={text} write={remove} hasPosition />}
      {provenance === 'own' && (
        <ActionButton
          label="Delete"
          about={text}
          write={remove}
          confirm={{ title: 'Delete this statement?', text, danger: true }}
        />
      )}
    </>
  );
}

export function Statements({ items }: { items: EditableSurveyItem[] }): ReactElement {
  const params = { promotion_id: useManagedPromotion().id };
  const reorder = useAction((order: EditableSurveyItem[]) =>
    api('POST /api/promotions/{promotion_id}/survey/items/reorder', {
      params,
      body: { sequence: order.map(({ id }) => id) },
    }),
  );
  const add = (
    <FormButton
      label="Add statement"
      icon={<Plus />}
      title="Add statement"
      record={{ text: '' }}
      fields={[STATEMENT]}
      save={(body) => api('POST /api/promotions/{promotion_id}/survey/items', { params, body })}
    />
  );
  return (
    <Panel
      title="Statements"
      lead="Each is rated from 1 to 7, so word it positively. Use a published scale only with its owner's permission."
      actions={add}
    >
      <Table
        label="Statements"
        rows={items}
        columns={[
          { heading: 'Statement', cell: ({ text }) => text },
          {
            heading: 'Position',
            cell: (item) => (
              <PositionField items={items} item={item} about={item.text} onReorder={reorder.run} />
            ),
          },
          {
            heading: 'Status',
            cell: ({ provenance, hidden }) => (
              <Row>
                <ProvenanceTag provenance={provenance} />
                {hidden && <Tag tone="warning">Hidden</Tag>}
              </Row>
            ),
          },
        ]}
        actions={(item) => <StatementActions item={item} />}
      />
    </Panel>
  );
}

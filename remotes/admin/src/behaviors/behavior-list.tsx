import type { EditableBehavior } from '@brushwork/contracts/api/behavior-editing';
import type { Competition } from '@brushwork/contracts/api/promotions';
import { useQuery, useSearchParams } from '@brushwork/shared/platform';
import { Alert } from '@brushwork/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { spanText } from '../competitions/wording';
import { useAction } from '../kit/action-button';
import { EmptyList } from '../kit/empty-list';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Note, Tag } from '../kit/screen';
import { PositionField } from '../kit/table/position-field';
import { RowLink } from '../kit/table/row-link';
import { type Column, Table } from '../kit/table/table';
import { ItemActions, ItemStatus } from '../program/item-actions';
import { api } from './api';
import { BehaviorDialog } from './behavior-dialog';

/** Without a competition, the promotion's defaults. */
interface ListProps {
  competition?: Competition;
}

const NAME: Column<EditableBehavior> = {
  heading: 'Behavior',
  cell: ({ name, reading }) => (
    <>
      {name}
      {reading && <Note>Reading: {reading}</Note>}
    </>
  ),
};

function Dates({
  behavior,
  competition,
}: Required<ListProps> & { behavior: EditableBehavior }): ReactNode {
  const { start, end, hidden } = behavior;
  if (!start || !end) return null;
  const isOutside =
    end < competition.competition_starts_on || start > competition.competition_ends_on;
  return (
    <>
      {spanText(start, end)} {hidden && <Tag tone="warning">Archived</Tag>}
      {isOutside && <Note>Outside the competition, so nobody sees it</Note>}
    </>
  );
}

function Actions({ behavior }: { behavior: EditableBehavior }): ReactElement {
  const params = { promotion_id: useManagedPromotion().id, id: behavior.id };
  return (
    <>
      <RowLink to={`?behaviorId=${behavior.id}`} label="Edit" about={behavior.name} />
      <ItemActions
        item={behavior}
        noun="behavior"
        inUse={behavior.default ? 'If a competition has a copy of it' : 'If anyone has ticked it'}
        setHidden={(hidden) =>
          api('PUT /api/promotions/{promotion_id}/behaviors/{id}', { params, body: { hidden } })
        }
        remove={() => api('DELETE /api/promotions/{promotion_id}/behaviors/{id}', { params })}
      />
    </>
  );
}

function BehaviorTable({
  behaviors,
  competition,
}: ListProps & { behaviors: EditableBehavior[] }): ReactElement {
  const params = { promotion_id: useManagedPromotion().id };
  const reorder = useAction((order: EditableBehavior[]) =>
    api('POST /api/promotions/{promotion_id}/behaviors/reorder', {
      params,
      body: { sequence: order.map(({ id }) => id) },
    }),
  );
  if (behaviors.length === 0) return <EmptyList title="There are no behaviors yet" />;

  const details: Column<EditableBehavior>[] = competition
    ? [
        {
          heading: 'Dates',
          isWide: true,
          cell: (behavior) => <Dates behavior={behavior} competition={competition} />,
        },
      ]
    : [
        {
          heading: 'Position',
          cell: (item) => (
            <PositionField
              items={behaviors}
              item={item}
              about={item.name}
              onReorder={reorder.run}
            />
          ),
        },
        { heading: 'Status', cell: (item) => <ItemStatus item={item} /> },
      ];
  return (
    <Table
      label="Behaviors"
      rows={behaviors}
      columns={[NAME, ...details]}
      actions={(behavior) => <Actions behavior={behavior} />}
    />
  );
}

/** `?behaviorId`, an id or `new`, opens that behaviour's dialog. */
export function BehaviorList({ competition }: ListProps): ReactElement {
  const query = { promotion_id: useManagedPromotion().id, competition_id: competition?.id };
  const list = useQuery({
    queryKey: ['admin', 'behavior editor', query],
    queryFn: async () => (await api('GET /api/behaviors', { query })).data,
  });
  const [search, setSearch] = useSearchParams();
  const openId = search.get('behaviorId');
  const close = (): void => setSearch({}, { replace: true, preventScrollReset: true });

  return (
    <Loaded query={list} failure="Behaviors could not be loaded.">
      {(behaviors) => {
        const open = behaviors.find(({ id }) => String(id) === openId);
        const isOpen = open !== undefined || openId === 'new';
        return (
          <>
            {openId && !isOpen && (
              <Alert kind="error" onDismiss={close}>
                Behavior could not be found
              </Alert>
            )}
            <BehaviorTable behaviors={behaviors} competition={competition} />
            {isOpen && (
              <BehaviorDialog
                key={openId}
                behavior={open}
                competition={competition}
                onClose={close}
              />
            )}
          </>
        );
      }}
    </Loaded>
  );
}

import type { EditableBadge } from '@brushwork/contracts/api/badge-editing';
import type { ReactElement } from 'react';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Note, Screen } from '../kit/screen';
import { DataTable } from '../kit/table/data-table';
import { RowLink } from '../kit/table/row-link';
import type { Column } from '../kit/table/table';
import { AddLink } from '../program/add-link';
import { ItemActions, ItemStatus } from '../program/item-actions';
import { StarterSetNotice } from '../program/notices';
import { PicturedName } from '../program/pictured-name';
import { useSettings } from '../promotions/queries';
import { api } from './api';
import { CATEGORY_LABELS } from './labels';

const columnsFor = (hasFeatures: boolean): Column<EditableBadge>[] => [
  {
    heading: 'Badge',
    cell: ({ name, image, category }) => (
      <PicturedName image={image}>
        {name}
        <Note>{CATEGORY_LABELS[category]}</Note>
      </PicturedName>
    ),
  },
  {
    heading: 'Goal',
    cell: ({ category, goal, goal2 }) =>
      category !== 'custom' && (
        <>
          {goal}
          {goal2 !== null && <Note>{goal2} in 8 weeks</Note>}
        </>
      ),
  },
  {
    heading: 'Status',
    cell: (badge) => (
      <>
        <ItemStatus item={badge} />
        {badge.hide_until_earned && <Note>Hidden until earned</Note>}
        {hasFeatures && !badge.is_category_open && <Note>Its feature is off</Note>}
      </>
    ),
  },
];

function Actions({ badge }: { badge: EditableBadge }): ReactElement {
  const params = { promotion_id: useManagedPromotion().id, id: badge.id };
  return (
    <>
      <RowLink to={`${badge.id}/edit`} label="Edit" about={badge.name} />
      <ItemActions
        item={badge}
        noun="badge"
        inUse="If anyone has earned it"
        setHidden={(hidden) =>
          api('PUT /api/promotions/{promotion_id}/badges/{id}', { params, body: { hidden } })
        }
        remove={() => api('DELETE /api/promotions/{promotion_id}/badges/{id}', { params })}
      />
    </>
  );
}

export function BadgesScreen(): ReactElement {
  const params = { promotion_id: useManagedPromotion().id };
  return (
    <Screen
      title="Badges"
      lead="Each is awarded once, when its goal is reached, and never taken back."
      actions={<AddLink to="new" noun="badge" />}
    >
      <StarterSetNotice />
      <DataTable
        label="Badges"
        queryKey={['admin', 'badges', params]}
        load={(query) =>
          api('GET /api/promotions/{promotion_id}/badge_catalogue', { params, query })
        }
        search="Search badges"
        empty="There are no badges yet"
        columns={columnsFor(useSettings().data?.is_default === false)}
        actions={(badge) => <Actions badge={badge} />}
      />
    </Screen>
  );
}

import type { ActivityRow, EditableCategory } from '@brushwork/contracts/api/activity-editing';
import { Link, Navigate, useLocation, useSearchParams } from '@brushwork/shared/platform';
import { buttonClass, SelectField } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Note, Screen } from '../kit/screen';
import { DataTable } from '../kit/table/data-table';
import { RowLink } from '../kit/table/row-link';
import { AddLink } from '../program/add-link';
import { ItemActions, ItemStatus } from '../program/item-actions';
import { StarterSetNotice } from '../program/notices';
import { PicturedName } from '../program/pictured-name';
import { useSettings } from '../promotions/queries';
import { api, useCategories, WEEKS } from './api';

function Actions({ activity }: { activity: ActivityRow }): ReactElement {
  const params = { promotion_id: useManagedPromotion().id, id: activity.id };
  return (
    <>
      <RowLink to={`${activity.id}${useLocation().search}`} label="Edit" about={activity.name} />
      <ItemActions
        item={activity}
        noun="activity"
        inUse="If anyone has added or logged it"
        setHidden={(hidden) =>
          api('PUT /api/promotions/{promotion_id}/activities/{id}', { params, body: { hidden } })
        }
        remove={() => api('DELETE /api/promotions/{promotion_id}/activities/{id}', { params })}
      />
    </>
  );
}

function ActivityTable({ categories }: { categories: EditableCategory[] }): ReactElement {
  const promotion = useManagedPromotion();
  const params = { promotion_id: promotion.id };
  const hasLastWeek = useSettings().data?.is_default === false;
  const [search, setSearch] = useSearchParams();
  const category = search.get('category') ?? '';
  const wk = search.get('wk') ?? 'all';
  const choose = (choice: Record<string, string>): void =>
    setSearch({ category, wk, ...choice }, { replace: true, preventScrollReset: true });

  const filters = (
    <>
      <SelectField
        label="Category"
        value={category}
        onChange={({ target }) => choose({ category: target.value })}
      >
        <option value="">All categories</option>
        {categories.map(({ key, display }) => (
          <option key={key} value={key}>
            {display}
          </option>
        ))}
      </SelectField>
      <SelectField label="Week" value={wk} onChange={({ target }) => choose({ wk: target.value })}>
        <option value="all">All weeks</option>
        {WEEKS.map((week) => (
          <option key={week} value={week}>
            Week {week}
          </option>
        ))}
      </SelectField>
    </>
  );
  return (
    <DataTable
      label="Activities"
      queryKey={['admin', 'activities', params, category, wk]}
      load={(wanted) =>
        api('GET /api/promotions/{promotion_id}/activity_catalogue', {
          params,
          query: { ...wanted, category, wk: wk === 'all' ? undefined : Number(wk) },
        })
      }
      search="Search activities"
      filters={filters}
      empty="There are no activities here yet"
      columns={[
        {
          heading: 'Activity',
          cell: ({ name, image, category, question }) => (
            <PicturedName image={image}>
              {name}
              <Note>
                {categories.find(({ key }) => key === category)?.display ?? category}
                {question === null && ' · No quiz'}
              </Note>
            </PicturedName>
          ),
        },
        {
          heading: 'Week',
          cell: ({ week_available }) => (
            <>
              {week_available}
              {hasLastWeek && week_available > promotion.weeks && (
                <Note>After the program ends</Note>
              )}
            </>
          ),
        },
        { heading: 'Sequence', cell: ({ sequence }) => sequence },
        { heading: 'Status', cell: (activity) => <ItemStatus item={activity} /> },
      ]}
      actions={(activity) => <Actions activity={activity} />}
    />
  );
}

/** `?activityId`, an id or `new`, leads on to that activity's editor. */
export function ActivitiesScreen(): ReactElement {
  const { id } = useManagedPromotion();
  const categories = useCategories();
  const { activityId, ...filters } = Object.fromEntries(useSearchParams()[0]);
  const search = new URLSearchParams(filters);
  if (activityId) return <Navigate to={`${encodeURIComponent(activityId)}?${search}`} replace />;

  const actions = (
    <>
      <Link
        to={`/promotion/${id}/content/activity_categories`}
        className={buttonClass('secondary')}
      >
        Edit categories
      </Link>
      <AddLink to={`new?${search}`} noun="activity" />
    </>
  );
  return (
    <Screen title="Activities" lead="Each unlocks in its week, and stays." actions={actions}>
      <StarterSetNotice />
      <Loaded query={categories} failure="Activities could not be loaded.">
        {(loaded) => <ActivityTable categories={loaded} />}
      </Loaded>
    </Screen>
  );
}

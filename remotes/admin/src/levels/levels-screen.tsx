import type { EditableLevels, LevelEditingRoutes } from '@brushwork/contracts/api/level-editing';
import { createApi, useQuery } from '@brushwork/shared/platform';
import { pointsText } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { ActionButton } from '../kit/action-button';
import { EmptyList } from '../kit/empty-list';
import { FormButton } from '../kit/form/form-dialog';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { ProvenanceTag } from '../kit/provenance-tag';
import { Screen } from '../kit/screen';
import { Table } from '../kit/table/table';
import { UseDefaultButton } from '../kit/use-default-button';
import { StarterSetNotice } from '../program/notices';
import { type LevelDraft, LevelListField } from './level-list-field';

const api = createApi<LevelEditingRoutes>();

function ListActions({ levels, is_changed, revision }: EditableLevels): ReactElement {
  const params = { promotion_id: useManagedPromotion().id };
  return (
    <>
      {is_changed && (
        <UseDefaultButton
          about="Levels"
          write={() => api('DELETE /api/promotions/{promotion_id}/levels', { params })}
        />
      )}
      <FormButton<{ levels: LevelDraft[] }, EditableLevels>
        label="Edit levels"
        title="Edit levels"
        record={{ levels: levels.map(({ id, name }) => ({ key: id, id, name })) }}
        revision={revision}
        fields={[
          { name: 'levels', label: 'Levels', control: (field) => <LevelListField {...field} /> },
        ]}
        validate={(values) => {
          const blank = values.levels.findIndex(({ name }) => name.trim() === '');
          return blank < 0 ? {} : { levels: `Level ${blank + 1} needs a name.` };
        }}
        failure="Could not save levels"
        save={(body) => api('POST /api/promotions/{promotion_id}/levels', { params, body })}
      />
    </>
  );
}

function LevelTable({ levels }: Pick<EditableLevels, 'levels'>): ReactElement {
  const promotion = useManagedPromotion();
  if (levels.length === 0) return <EmptyList title="There are no levels yet" />;
  return (
    <Table
      label="Levels"
      rows={levels}
      columns={[
        { heading: 'Level', cell: ({ name }) => name },
        { heading: 'Reached at', cell: ({ points }) => pointsText(points, promotion) },
        { heading: 'Status', cell: ({ provenance }) => <ProvenanceTag provenance={provenance} /> },
      ]}
      actions={({ id, name }) => (
        <ActionButton
          label="Delete"
          about={name}
          write={() =>
            api('DELETE /api/promotions/{promotion_id}/levels/{id}', {
              params: { promotion_id: promotion.id, id },
            })
          }
          success="Deleted."
          failure="Could not delete level!"
          confirm={{
            title: 'Delete this level?',
            text: `“${name}” will go, and the others will spread out evenly to the goal.`,
            danger: true,
          }}
        />
      )}
    />
  );
}

export function LevelsScreen(): ReactElement {
  const promotion = useManagedPromotion();
  const params = { promotion_id: promotion.id };
  const query = useQuery({
    queryKey: ['admin', 'levels', params],
    queryFn: async () =>
      (await api('GET /api/promotions/{promotion_id}/level_catalogue', { params })).data,
  });
  return (
    <Screen
      title="Levels"
      lead={`They divide the goal of ${pointsText(promotion.default_goal, promotion)} evenly, and show in each participant's results.`}
      actions={query.data && <ListActions {...query.data} />}
    >
      <StarterSetNotice />
      <Loaded query={query} failure="Levels could not be loaded.">
        {({ levels }) => <LevelTable levels={levels} />}
      </Loaded>
    </Screen>
  );
}

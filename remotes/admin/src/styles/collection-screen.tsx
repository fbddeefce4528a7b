import type { Collection, EditableStyle } from '@brushwork/contracts/api/style-editing';
import { ART_LIMITS } from '@brushwork/contracts/art-editing';
import { useParams, useQuery } from '@brushwork/shared/platform';
import { Button, SelectField } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { type Control, text } from '../kit/form/fields';
import { RecordForm } from '../kit/form/record-form';
import { Loaded } from '../kit/loaded';
import { Screen, Stack } from '../kit/screen';
import { PositionField } from '../kit/table/position-field';
import { Table } from '../kit/table/table';
import { useReturnTo } from '../kit/use-return';
import { api } from './api';

const BACK = { to: '/collections/list', label: 'Style collections' };

type Member = Pick<EditableStyle, 'id' | 'name'>;

/** The chosen styles in the order of their weeks, and a list of the rest to add from. */
const weeklyStyles =
  (all: readonly Member[]): Control<Member[]> =>
  ({ label, error, value: chosen, onChange }) => (
    <Stack>
      {chosen.length > 0 && (
        <Table
          label="Styles"
          rows={chosen}
          columns={[
            { heading: 'Style', cell: ({ name }) => name },
            {
              heading: 'Week',
              cell: (style) => (
                <PositionField
                  items={chosen}
                  item={style}
                  about={style.name}
                  onReorder={onChange}
                />
              ),
            },
          ]}
          actions={(style) => (
            <Button
              variant="quiet"
              aria-label={`Remove: ${style.name}`}
              onClick={() => onChange(chosen.filter((other) => other !== style))}
            >
              Remove
            </Button>
          )}
        />
      )}
      <SelectField
        label={label}
        error={error}
        hint="Styles past a program's last week all unlock in that week."
        value=""
        onChange={({ target }) =>
          onChange([...chosen, ...all.filter(({ id }) => id === Number(target.value))])
        }
      >
        <option value="">Choose…</option>
        {all
          .filter((style) => !chosen.some(({ id }) => id === style.id))
          .map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
      </SelectField>
    </Stack>
  );

export function CollectionScreen(): ReactElement {
  const id = Number(useParams().collectionId) || undefined;
  const returnToList = useReturnTo(BACK.to);
  const query = useQuery({
    queryKey: ['admin', 'collection', id],
    queryFn: async () => ({
      all: (await api('GET /api/styles/all', { query: { page_size: 0 } })).data,
      collection: id
        ? (await api('GET /api/collections/{id}', { params: { id } })).data
        : undefined,
    }),
  });
  return (
    <Screen title={id ? 'Edit collection' : 'New collection'} back={BACK}>
      <Loaded query={query} failure="Could not load Style Collections">
        {({ all, collection }) => (
          <RecordForm<{ name: string; styles: Member[] }, Collection>
            record={{ name: collection?.name ?? '', styles: collection?.styles ?? [] }}
            revision={collection?.revision}
            fields={[
              {
                name: 'name',
                label: 'Name',
                required: true,
                control: text({ maxLength: ART_LIMITS.nameLength }),
              },
              { name: 'styles', label: 'Add a style', control: weeklyStyles(all) },
            ]}
            save={(body) =>
              id
                ? api('PUT /api/collections/{id}', { params: { id }, body })
                : api('POST /api/collections', { body })
            }
            onSaved={returnToList}
          />
        )}
      </Loaded>
    </Screen>
  );
}

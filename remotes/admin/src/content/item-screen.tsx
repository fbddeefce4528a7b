import type { EditableContent } from '@brushwork/contracts/api/content';
import { useSearchParams } from '@brushwork/shared/platform';
import { EmptyState } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import type { Option } from '../kit/form/fields';
import { RecordForm } from '../kit/form/record-form';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { KeywordList } from '../kit/rich-text/keywords';
import { Screen } from '../kit/screen';
import { useReturnTo } from '../kit/use-return';
import { api, LOAD_FAILURE, useItems } from './api';
import { BLANK_ITEM, type ItemValues, itemFields } from './item-fields';
import { useCategory } from './open-category';

interface ItemFormProps {
  item: EditableContent | undefined;
  groups: readonly Option<string>[];
}

function valuesOf(item: EditableContent): ItemValues {
  const {
    id,
    category,
    sequence,
    content_html,
    image,
    days_from_start,
    provenance,
    revision,
    ...written
  } = item;
  return { ...written, new_group: '' };
}

function ItemForm({ item, groups }: ItemFormProps): ReactElement {
  const category = useCategory();
  const promotion_id = useManagedPromotion().id;
  return (
    <RecordForm
      record={item ? valuesOf(item) : BLANK_ITEM}
      revision={item?.revision}
      fields={itemFields(category, groups, item)}
      failure="Could not save Content"
      save={(body) =>
        item
          ? api('PUT /api/promotions/{promotion_id}/custom_content/{id}', {
              params: { promotion_id, id: item.id },
              body,
            })
          : api('POST /api/promotions/{promotion_id}/custom_content', {
              params: { promotion_id },
              body: { ...body, category: category.key },
            })
      }
      onSaved={useReturnTo(category.path)}
    >
      {() => category.key !== 'activity_categories' && <KeywordList />}
    </RecordForm>
  );
}

function TipForm({ item }: Pick<ItemFormProps, 'item'>): ReactElement {
  return (
    <Loaded query={useItems('activity_categories')} failure={LOAD_FAILURE}>
      {(categories) => (
        <ItemForm
          item={item}
          groups={categories.map(({ key, title }) => ({ value: key, label: title }))}
        />
      )}
    </Loaded>
  );
}

function headingsIn(items: readonly EditableContent[]): Option<string>[] {
  return [...new Set(items.flatMap(({ group }) => group ?? []))].map((value) => ({
    value,
    label: value,
  }));
}

/** Edits the item that `?contentId` names, or adds one. */
export function ItemScreen(): ReactElement {
  const { key, name, where, noun = 'item', keys, groups, path } = useCategory();
  const [search] = useSearchParams();
  const id = search.get('contentId');
  const query = useItems(key);
  const item = query.data?.find((candidate) => String(candidate.id) === id);
  const inherited =
    item?.provenance === 'inherited' ? ' Saving gives this promotion its own copy.' : '';
  return (
    <Screen
      title={`${id ? 'Edit' : 'Add'} ${keys ? 'text' : noun}`}
      lead={`${(item && keys?.[item.key]) ?? where}.${inherited}`}
      back={{ to: path, label: name }}
    >
      <Loaded query={query} failure={LOAD_FAILURE}>
        {(items) => {
          if (!item && (id || keys)) return <EmptyState title={LOAD_FAILURE} />;
          if (groups === 'activity_categories') return <TipForm key={id} item={item} />;
          return <ItemForm key={id} item={item} groups={headingsIn(items)} />;
        }}
      </Loaded>
    </Screen>
  );
}

import type { EditableContent } from '@brushwork/contracts/api/content';
import type { ReactElement } from 'react';
import { ActionButton, useAction } from '../kit/action-button';
import { EmptyList } from '../kit/empty-list';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { ProvenanceTag } from '../kit/provenance-tag';
import { Note, Row, Screen, Tag } from '../kit/screen';
import { PositionField } from '../kit/table/position-field';
import { RowLink } from '../kit/table/row-link';
import { type Column, Table } from '../kit/table/table';
import { UseDefaultButton } from '../kit/use-default-button';
import { AddLink } from '../program/add-link';
import { api, LOAD_FAILURE, useItems } from './api';
import { useCategory } from './open-category';
import { tipDayText } from './tip-day';

function ItemActions({ item }: { item: EditableContent }): ReactElement {
  const { path, keys, isOrdered } = useCategory();
  const params = { promotion_id: useManagedPromotion().id, id: item.id };
  const remove = (): Promise<unknown> =>
    api('DELETE /api/promotions/{promotion_id}/custom_content/{id}', { params });
  return (
    <>
      <RowLink to={`${path}/edit?contentId=${item.id}`} label="Edit" about={item.title} />
      {item.provenance === 'changed' && (
        <UseDefaultButton about={item.title} write={remove} hasPosition={isOrdered} />
      )}
      {item.provenance === 'own' && !keys && (
        <ActionButton
          label="Delete"
          about={item.title}
          write={remove}
          success="Deleted."
          confirm={{
            title: 'Delete this item?',
            text: `“${item.title}” will be gone for good, also from promotions that inherit it.`,
            danger: true,
          }}
        />
      )}
    </>
  );
}

function ItemTable({ items }: { items: EditableContent[] }): ReactElement {
  const category = useCategory();
  const promotion = useManagedPromotion();
  const reorder = useAction(
    (order: EditableContent[]) =>
      api('POST /api/promotions/{promotion_id}/custom_content/reorder', {
        params: { promotion_id: promotion.id },
        query: { category: category.key },
        body: { sequence: order.map(({ id }) => id) },
      }),
    { failure: 'Could not resequence content.' },
  );

  function detailOf({ key, group, days_from_start }: EditableContent): string | null {
    if (category.key === 'tips') return tipDayText(promotion, days_from_start);
    return category.keys?.[key] ?? group;
  }

  const name: Column<EditableContent> = {
    heading: category.parts.title,
    cell: (item) => (
      <>
        {item.title}
        {detailOf(item) !== category.where && <Note>{detailOf(item)}</Note>}
      </>
    ),
  };
  const position: Column<EditableContent> = {
    heading: 'Position',
    cell: (item) => (
      <PositionField items={items} item={item} about={item.title} onReorder={reorder.run} />
    ),
  };
  const status: Column<EditableContent> = {
    heading: 'Status',
    cell: ({ provenance, hidden }) => (
      <Row>
        <ProvenanceTag provenance={provenance} />
        {hidden && <Tag tone="warning">Hidden</Tag>}
      </Row>
    ),
  };
  return (
    <Table
      label={category.name}
      rows={items}
      columns={category.isOrdered ? [name, position, status] : [name, status]}
      actions={(item) => <ItemActions item={item} />}
    />
  );
}

export function CategoryScreen(): ReactElement {
  const { key, name, where, noun = 'item', keys, path, back } = useCategory();
  const add = !keys && <AddLink to={`${path}/editadd`} noun={noun} />;
  return (
    <Screen title={name} lead={`${where}.`} back={back} actions={add}>
      <Loaded query={useItems(key)} failure={LOAD_FAILURE}>
        {(items) =>
          items.length > 0 ? (
            <ItemTable items={items} />
          ) : (
            <EmptyList title="Nothing has been written here yet" />
          )
        }
      </Loaded>
    </Screen>
  );
}

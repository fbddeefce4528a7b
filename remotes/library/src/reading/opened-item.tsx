import { usePageTitle } from '@brushwork/shared/platform';
import { Fragment, type ReactElement, type ReactNode } from 'react';
import { Loaded, type Query } from '../loading/loaded';

interface OpenedItemProps<Item> {
  query: Query<Item>;
  /** What the item is, for the title while it loads and for "… could not be found". */
  name: string;
  instead: { to: string; label: string };
  children: (item: Item) => ReactNode;
}

/** One item as the subject of a page. Another item starts afresh, at the top and with no drafts. */
export function OpenedItem<Item extends { id: number; title: string }>({
  children,
  ...loading
}: OpenedItemProps<Item>): ReactElement {
  const { query, name } = loading;
  usePageTitle(query.data?.title ?? name);
  return (
    <>
      {!query.data && <h1 className="visually-hidden">{name}</h1>}
      <Loaded {...loading}>{(item) => <Fragment key={item.id}>{children(item)}</Fragment>}</Loaded>
    </>
  );
}

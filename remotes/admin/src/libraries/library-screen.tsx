import type { LibraryItem } from '@brushwork/contracts/api/library-editing';
import { ART_LIMITS, type LibraryName } from '@brushwork/contracts/art-editing';
import { useQuery } from '@brushwork/shared/platform';
import { Images, Plus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { ActionButton } from '../kit/action-button';
import { EmptyList } from '../kit/empty-list';
import type { FormItem } from '../kit/form/field-list';
import { text } from '../kit/form/fields';
import { FormButton } from '../kit/form/form-dialog';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Note, Panel, Screen } from '../kit/screen';
import { type ImageSize, image } from '../kit/upload/image-field';
import { api } from './api';
import styles from './libraries.module.css';

export interface ItemForm {
  name: string;
  file_id: string | null;
  category: string | null;
  description: string;
}

type Saved = Promise<{ data: LibraryItem }>;
type ItemParams = { promotion_id: number; id: number };
type ItemValues = ItemForm & { file_id: string; revision?: string };

/** All that tells one image library from another. */
export interface Library {
  name: LibraryName;
  title: string;
  lead: string;
  /** One item, in lower case. */
  noun: string;
  imageSize: ImageSize;
  imageHint: string;
  /** Beyond the image and its name. */
  fields: readonly FormItem<ItemForm>[];
  /** The heading that an item stands under. */
  groupOf: (item: LibraryItem) => string;
  draw: (item: LibraryItem) => ReactNode;
  preview?: (values: ItemForm) => ReactNode;
  add: (params: { promotion_id: number }, values: ItemValues) => Saved;
  change: (params: ItemParams, values: Partial<ItemValues> & { hidden?: false }) => Saved;
  remove: (params: ItemParams) => Promise<unknown>;
}

function ItemButton({ library, item }: { library: Library; item?: LibraryItem }): ReactElement {
  const promotion_id = useManagedPromotion().id;
  const { name = '', file_id = null, category = null, description = '' } = item ?? {};
  return (
    <FormButton<ItemForm, LibraryItem>
      label={item ? 'Edit' : `Add ${library.noun}`}
      about={item?.name}
      icon={!item && <Plus />}
      title={`${item ? 'Edit' : 'Add'} ${library.noun}`}
      record={{ name, file_id, category, description }}
      revision={item?.revision}
      fields={[
        {
          name: 'file_id',
          label: 'Image',
          hint: library.imageHint,
          required: true,
          control: image(library.imageSize),
        },
        {
          name: 'name',
          label: 'Name',
          required: true,
          control: text({ maxLength: ART_LIMITS.nameLength }),
        },
        ...library.fields,
      ]}
      save={(typed) => {
        const values = { ...typed, file_id: typed.file_id ?? '' };
        return item
          ? library.change({ promotion_id, id: item.id }, values)
          : library.add({ promotion_id }, values);
      }}
    >
      {({ values }) => library.preview?.(values)}
    </FormButton>
  );
}

function Tile({ library, item }: { library: Library; item: LibraryItem }): ReactElement {
  const params = { promotion_id: useManagedPromotion().id, id: item.id };
  return (
    <li>
      {library.draw(item)}
      <div>
        <strong>{item.name}</strong>
        <Note>{{ own: 'Own', inherited: 'Default', changed: 'Changed' }[item.provenance]}</Note>
      </div>
      <div className={styles.actions}>
        {item.hidden ? (
          <ActionButton
            label="Restore"
            about={item.name}
            write={() => library.change(params, { hidden: false })}
          />
        ) : (
          <>
            <ItemButton library={library} item={item} />
            <ActionButton
              label="Delete"
              about={item.name}
              confirm={{
                title: 'Delete Image',
                text: 'Are you sure you want to delete this image?',
                danger: true,
              }}
              write={() => library.remove(params)}
            />
          </>
        )}
      </div>
    </li>
  );
}

export function LibraryScreen(props: { library: Library; notice?: ReactNode }): ReactElement {
  const { library, notice } = props;
  const params = { promotion_id: useManagedPromotion().id, library: library.name };
  const query = useQuery({
    queryKey: ['admin', 'library', params],
    queryFn: () => api('GET /api/promotions/{promotion_id}/libraries/{library}', { params }),
  });
  const tiles = (items: LibraryItem[]): ReactElement => (
    <ul className={styles.tiles}>
      {items.map((item) => (
        <Tile key={item.id} library={library} item={item} />
      ))}
    </ul>
  );

  return (
    <Screen title={library.title} lead={library.lead} actions={<ItemButton library={library} />}>
      {notice}
      <Loaded query={query} failure={`${library.title} could not be loaded.`}>
        {({ data: items }) => {
          const shown = items.filter(({ hidden }) => !hidden);
          const deleted = items.filter(({ hidden }) => hidden);
          return (
            <>
              {shown.length === 0 && <EmptyList title="This library is empty" icon={<Images />} />}
              {[...new Set(shown.map(library.groupOf))].map((group) => (
                <Panel key={group} title={group}>
                  {tiles(shown.filter((item) => library.groupOf(item) === group))}
                </Panel>
              ))}
              {deleted.length > 0 && (
                <Panel
                  title="Deleted"
                  lead="Nobody can pick these. They are kept because they are inherited, or are part of a work."
                >
                  {tiles(deleted)}
                </Panel>
              )}
            </>
          );
        }}
      </Loaded>
    </Screen>
  );
}

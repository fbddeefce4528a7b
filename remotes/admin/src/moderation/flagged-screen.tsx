import type { DashboardRoutes, FlaggedItem } from '@brushwork/contracts/api/dashboard';
import type { WallRoutes } from '@brushwork/contracts/api/wall';
import type { WorkRoutes } from '@brushwork/contracts/api/works';
import { createApi } from '@brushwork/shared/platform';
import type { ReactElement } from 'react';
import { ActionButton } from '../kit/action-button';
import { useManagedPromotion } from '../kit/managed-promotion';
import { usePlace } from '../kit/place';
import { Note, Screen, Tag } from '../kit/screen';
import { DataTable } from '../kit/table/data-table';
import { Words } from '../kit/table/words';
import { instantText } from '../kit/when';
import styles from './flagged.module.css';

const api = createApi<DashboardRoutes & WallRoutes & WorkRoutes>();

const KINDS = {
  post: { label: 'Post', loss: 'It will be deleted for good, with its comments.' },
  comment: { label: 'Comment', loss: 'It will be deleted for good.' },
  art: { label: 'Art', loss: 'It will leave the gallery. Its artist keeps it, and their points.' },
};

function Actions({ kind, item_id: id, author }: FlaggedItem): ReactElement {
  const promotion_id = useManagedPromotion().id;
  const about = `${KINDS[kind].label} by ${author}`;
  const restore = (): Promise<unknown> =>
    kind === 'art'
      ? api('PUT /api/works/report', { body: { id, is_flagged: false } })
      : api('PUT /api/posts/{id}', { params: { id }, body: { is_flagged: false } });
  const remove = (): Promise<unknown> =>
    kind === 'art'
      ? api('DELETE /api/promotions/{promotion_id}/flagged/art/{id}', {
          params: { promotion_id, id },
        })
      : api('DELETE /api/posts/{id}', { params: { id } });
  return (
    <>
      <ActionButton label="Restore" about={about} write={restore} success="It is back on show." />
      <ActionButton
        label="Delete"
        about={about}
        confirm={{ title: `Delete this ${kind}?`, text: KINDS[kind].loss, danger: true }}
        write={remove}
        success="Deleted."
      />
    </>
  );
}

function Content({ text, image, author }: FlaggedItem): ReactElement {
  return (
    <div className={styles.content}>
      {image && (
        <a href={image.url} target="_blank" rel="noreferrer">
          <img src={image.url} alt={`Posted by ${author}. Opens at full size.`} />
        </a>
      )}
      <Words text={text} />
    </div>
  );
}

export function FlaggedScreen(): ReactElement {
  const { id: promotion_id, time_zone } = useManagedPromotion();
  const place = usePlace();
  return (
    <Screen
      title="Flagged Posts"
      lead="One report hides a post, a comment or a painting until you restore or delete it."
    >
      <DataTable<FlaggedItem>
        label="Flagged posts"
        queryKey={['admin', 'flagged', promotion_id, place]}
        load={({ page, page_size }) =>
          api('GET /api/promotions/{promotion_id}/flagged', {
            params: { promotion_id },
            query: { page, page_size, ...place },
          })
        }
        empty="Nothing has been reported"
        columns={[
          {
            heading: 'Author',
            cell: ({ author, kind, created_at }) => (
              <>
                {author} <Tag>{KINDS[kind].label}</Tag>
                <Note>{instantText(created_at, time_zone)}</Note>
              </>
            ),
          },
          { heading: 'Content', isWide: true, cell: (item) => <Content {...item} /> },
          { heading: 'Reported by', cell: ({ reporter }) => reporter ?? 'Former participant' },
        ]}
        actions={(item) => <Actions key={`${item.kind}:${item.item_id}`} {...item} />}
      />
    </Screen>
  );
}

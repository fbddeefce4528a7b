import type { PageMeta } from '@brushwork/contracts/api/schemas';
import { keepPreviousData, useInfiniteQuery } from '@brushwork/shared/platform';
import { SearchBox, useSettled } from '@brushwork/shared/ui';
import { SearchX } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { EmptyList } from '../empty-list';
import { Loaded } from '../loaded';
import { Stack } from '../screen';
import { ShowMore } from './show-more';
import { Table, type TableLayout } from './table';
import styles from './table.module.css';

const PAGE_SIZE = 20;
const SEARCH_AFTER_MS = 400;
const MAX_SEARCH_LENGTH = 200;

/** Goes into a list call's `query` as it is. */
export interface RowsWanted {
  page: number;
  page_size: number;
  search?: string;
}

interface DataTableProps<Row> extends TableLayout<Row> {
  /** Starts with `'admin'`, and holds all that `load` depends on. */
  queryKey: readonly unknown[];
  load: (wanted: RowsWanted) => Promise<{ data: Row[]; meta: PageMeta }>;
  /** Labels the search box. Without it there is none. */
  search?: string;
  /** More controls, beside the search box. */
  filters?: ReactNode;
  /** What to say when there are no rows. */
  empty: string;
  /** Default: "{label} could not be loaded." */
  failure?: string;
  /** Asks again at this interval for as long as a row is still changing. */
  poll?: { ms: number; while: (row: Row) => boolean };
  /** False for rows that are costly to ask for. */
  refetchOnWindowFocus?: boolean;
}

/** A list that the server pages and searches. */
export function DataTable<Row extends object>(props: DataTableProps<Row>): ReactElement {
  const { label, queryKey, load, search, filters, empty, poll } = props;
  const [typed, setTyped] = useState('');
  const words = useSettled(typed.trim(), SEARCH_AFTER_MS);
  const query = useInfiniteQuery({
    queryKey: [...queryKey, 'table', words],
    queryFn: ({ pageParam }) =>
      load({ page: pageParam, page_size: PAGE_SIZE, search: words || undefined }),
    initialPageParam: 1,
    getNextPageParam: ({ meta }) => (meta.links.next ? meta.page + 1 : undefined),
    placeholderData: keepPreviousData,
    // Other people fill these lists, so each visit asks again.
    staleTime: 0,
    refetchOnWindowFocus: props.refetchOnWindowFocus ?? true,
    refetchInterval: ({ state }) =>
      poll && state.data?.pages.some(({ data }) => data.some(poll.while)) ? poll.ms : false,
  });

  const hasNothingToSearch =
    !words && !typed && !query.isPlaceholderData && query.data?.pages[0]?.data.length === 0;

  return (
    <Stack>
      {(filters || (search && !hasNothingToSearch)) && (
        <div className={styles.tools}>
          {search && (
            <div className={styles.search}>
              <SearchBox
                label={search}
                maxLength={MAX_SEARCH_LENGTH}
                value={typed}
                onChange={(event) => setTyped(event.target.value)}
              />
            </div>
          )}
          {filters}
        </div>
      )}
      <Loaded query={query} failure={props.failure ?? `${label} could not be loaded.`}>
        {({ pages }) => {
          const rows = pages.flatMap(({ data }) => data);
          if (rows.length === 0 && words)
            return <EmptyList title="Nothing matches that search" icon={<SearchX />} />;
          if (rows.length === 0) return <EmptyList title={empty} />;
          const total = pages.at(-1)?.meta.total_records ?? rows.length;
          return (
            <>
              <Table {...props} rows={rows} />
              <ShowMore query={query} shown={rows.length} total={total} />
            </>
          );
        }}
      </Loaded>
    </Stack>
  );
}

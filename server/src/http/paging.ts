import type { PageMeta } from '@brushwork/contracts/api/schemas';
import { LIMITS } from '@brushwork/contracts/limits';

/** The parts of a call that say which page is wanted. */
export interface PagedCall {
  query: { page: number; page_size: number };
  request: { url: string };
}

export interface PageWindow {
  limit: number;
  offset: number;
}

export function pageWindow({ query }: PagedCall): PageWindow {
  const limit = query.page_size || LIMITS.listRows;
  return { limit, offset: (query.page - 1) * limit };
}

export function pageMeta(call: PagedCall, total: number): PageMeta {
  const { page, page_size } = call.query;
  const { limit, offset } = pageWindow(call);
  const hasMore = offset + limit < total;
  const linkTo = (target: number): string => {
    const url = new URL(call.request.url, 'http://host');
    url.searchParams.set('page', String(target));
    return url.pathname + url.search;
  };
  return {
    total_records: total,
    page,
    page_size,
    truncated: page_size === 0 && hasMore,
    links: {
      current: linkTo(page),
      next: hasMore ? linkTo(page + 1) : null,
      prev: page > 1 ? linkTo(page - 1) : null,
    },
  };
}

/** Pages a short list that is already in memory. */
export function pageOf<Row>(
  call: PagedCall,
  rows: readonly Row[],
): { data: Row[]; meta: PageMeta } {
  const { limit, offset } = pageWindow(call);
  return { data: rows.slice(offset, offset + limit), meta: pageMeta(call, rows.length) };
}

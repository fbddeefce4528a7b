import type { Keyword, KeywordRoutes } from '@brushwork/contracts/api/keywords';
import { createApi, useQuery } from '@brushwork/shared/platform';
import type { ReactElement, ReactNode } from 'react';
import { Disclosure } from '../disclosure';
import { Loaded } from '../loaded';
import { useManagedPromotion } from '../managed-promotion';
import { Note } from '../screen';
import styles from './rich-text.module.css';

const api = createApi<KeywordRoutes>();

function EachKeyword({ children }: { children: (keyword: Keyword) => ReactNode }): ReactElement {
  const params = { promotion_id: useManagedPromotion().id };
  const query = useQuery({
    queryKey: ['admin', 'keywords', params],
    queryFn: async () =>
      (await api('GET /api/promotions/{promotion_id}/keywords', { params })).data,
  });
  return (
    <Loaded query={query} failure="Keywords could not be found">
      {(keywords) => (
        <ul className={styles.keywords}>
          {keywords.map((keyword) => (
            <li key={keyword.tag}>{children(keyword)}</li>
          ))}
        </ul>
      )}
    </Loaded>
  );
}

export function KeywordMenu({ onChoose }: { onChoose: (tag: string) => void }): ReactElement {
  return (
    <EachKeyword>
      {({ tag, label, value }) => (
        <button type="button" onClick={() => onChoose(tag)}>
          {label} <Note>{value}</Note>
        </button>
      )}
    </EachKeyword>
  );
}

/** For plain fields, where keywords are typed. */
export function KeywordList(): ReactElement {
  return (
    <Disclosure summary="Keywords that you can type">
      <EachKeyword>
        {({ tag, label }) => (
          <>
            <code>{tag}</code> <Note>{label}</Note>
          </>
        )}
      </EachKeyword>
    </Disclosure>
  );
}

import { errorMessage, usePageTitle, useQuery } from '@brushwork/shared/platform';
import { EmptyState, ErrorState, LoadingState, Page, RichText } from '@brushwork/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { contentQuery } from './content-query';

interface Props {
  category: string;
  /** Stands until the text arrives, and when there is none. */
  title: string;
  /** Follows the text, once that is there to be read. */
  children?: ReactNode;
}

/** A page of the promotion's own text. Its first item gives the heading. */
export function ContentPage({ category, title, children }: Props): ReactElement {
  const { data: items, error, isPending, refetch } = useQuery(contentQuery(category));
  const [first] = items ?? [];
  usePageTitle(first?.title || title);

  return (
    <Page width="medium" title={first?.title || title} lead={first?.summary}>
      {isPending && <LoadingState />}
      {error && !items && (
        <ErrorState
          message={errorMessage(error, 'Could not load the content.')}
          onRetry={refetch}
        />
      )}
      {items?.length === 0 && <EmptyState title="Nothing has been written here yet" />}
      {items?.map((item) => (
        <RichText key={item.id} html={item.content_html} />
      ))}
      {items && children}
    </Page>
  );
}

import { Outlet, Slot, usePageTitle, useParams } from '@brushwork/shared/platform';
import { RichText } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { useContentItem } from '../loading/content';
import { Actions } from '../reading/item-actions';
import { OpenedItem } from '../reading/opened-item';
import { Opening } from '../reading/opening';
import { SectionPage } from '../reading/section-page';
import { useIsParticipant } from '../shelf/shelf';
import { ArticleCards, articleFacts } from './article-cards';

const ALL_ARTICLES = { to: '/learn', label: 'All Articles' };

export function LearnLayout(): ReactElement {
  return (
    <SectionPage label="Learn" tabs={[ALL_ARTICLES]}>
      <Outlet />
    </SectionPage>
  );
}

export function ArticlesScreen(): ReactElement {
  usePageTitle('Learn');
  return (
    <>
      <h1>Learn</h1>
      <ArticleCards heading="h2" />
    </>
  );
}

export function ArticleScreen(): ReactElement {
  const article = useContentItem(Number(useParams().id));
  const isParticipant = useIsParticipant();
  return (
    <OpenedItem query={article} name="Article" instead={ALL_ARTICLES}>
      {(item) => (
        <article>
          <Opening item={item} kicker={articleFacts(item)} lead={item.summary}>
            <RichText html={item.content_html} />
            <Actions>
              {isParticipant && (
                <Slot name="share" props={{ subject: 'Article', id: item.id, title: item.title }} />
              )}
            </Actions>
          </Opening>
        </article>
      )}
    </OpenedItem>
  );
}

import type { ContentItem } from '@brushwork/contracts/api/content';
import { EmptyState } from '@brushwork/shared/ui';
import { BookOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import { useContent } from '../loading/content';
import { Loaded } from '../loading/loaded';
import { CardGrid, ItemCard } from '../shelf/item-card';

const WORDS_A_MINUTE = 220;

/** "Resource · 4 min read". */
export function articleFacts({ category, content_html }: ContentItem): string {
  const minutes = Math.ceil(content_html.split(/\s+/).length / WORDS_A_MINUTE);
  return `${category === 'resources' ? 'Resource' : 'Article'} · ${minutes} min read`;
}

export function ArticleCards({ heading }: { heading: 'h2' | 'h3' }): ReactElement {
  return (
    <Loaded query={useContent('learn', 'resources')} name="Articles">
      {(articles) =>
        articles.length === 0 ? (
          <EmptyState icon={<BookOpen />} title="No articles yet" />
        ) : (
          <CardGrid label="Articles" items={articles} isRoomy>
            {(article) => (
              <ItemCard
                item={article}
                heading={heading}
                to={`/learn/${article.id}`}
                facts={articleFacts(article)}
              />
            )}
          </CardGrid>
        )
      }
    </Loaded>
  );
}

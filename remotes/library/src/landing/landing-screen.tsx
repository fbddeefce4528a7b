import { satisfies } from '@brushwork/contracts/tags';
import { Link, usePageTitle, useTags } from '@brushwork/shared/platform';
import { Page } from '@brushwork/shared/ui';
import { ArrowRight } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { ArticleCards } from '../learn/article-cards';
import { Loaded } from '../loading/loaded';
import { RecipeFacts } from '../recipes/recipe-facts';
import { recipeShelf } from '../recipes/recipe-shelf';
import { FavoriteButton } from '../shelf/favorite-button';
import { ItemCard } from '../shelf/item-card';
import { type Shelf, type ShelfItem, useDaily, useIsParticipant } from '../shelf/shelf';
import { tipFacts, tipShelf } from '../tips/tip-shelf';
import styles from './landing-screen.module.css';

export function LandingScreen(): ReactElement {
  usePageTitle('Library');
  const mayLearn = satisfies(useTags(), { all: ['SignedIn'], none: ['Tutorial'] });
  return (
    <Page title="Library" lead="Every day, something to try and something to cook.">
      <div className={styles.today}>
        <Today shelf={tipShelf} factsOf={tipFacts} />
        <Today shelf={recipeShelf} factsOf={(recipe) => <RecipeFacts recipe={recipe} />} />
      </div>
      {mayLearn && (
        <section className={styles.articles}>
          <h2>Learn</h2>
          <ArticleCards heading="h3" />
        </section>
      )}
    </Page>
  );
}

interface TodayProps<Whole extends ShelfItem> {
  shelf: Shelf<ShelfItem, Whole>;
  factsOf: (item: Whole) => ReactNode;
}

function Today<Whole extends ShelfItem>({ shelf, factsOf }: TodayProps<Whole>): ReactElement {
  const isParticipant = useIsParticipant();
  const noun = shelf.model.toLowerCase();
  return (
    <section className={styles.feature}>
      <div className={styles.heading}>
        <h2>Today's {shelf.model}</h2>
        <Link to={`/${noun}s/all`}>
          All {shelf.model}s <ArrowRight size={16} />
        </Link>
      </div>
      <Loaded query={useDaily(shelf)} name={`Daily ${noun}`}>
        {(item) => (
          <ItemCard
            isFeatured
            item={item}
            to={`/${noun}s/today`}
            facts={factsOf(item)}
            action={isParticipant && <FavoriteButton shelf={shelf} item={item} isOnCard />}
          />
        )}
      </Loaded>
    </section>
  );
}

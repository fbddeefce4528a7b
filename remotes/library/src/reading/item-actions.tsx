import { Link, Slot, useTags } from '@brushwork/shared/platform';
import { Button } from '@brushwork/shared/ui';
import { Printer } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { ShareByMail } from '../sharing/share-by-mail';
import { FavoriteButton } from '../shelf/favorite-button';
import { RecentlyViewed } from '../shelf/recently-viewed';
import { type Shelf, type ShelfItem, useIsParticipant } from '../shelf/shelf';
import styles from './reading.module.css';

interface OpenItem {
  shelf: Shelf;
  item: ShelfItem;
}

/** A row of buttons that ends with Print. */
export function Actions({ children }: { children: ReactNode }): ReactElement {
  return (
    <div className={styles.actions}>
      {children}
      <Button variant="secondary" icon={<Printer />} onClick={() => window.print()}>
        Print
      </Button>
    </div>
  );
}

export function ItemActions({ shelf, item }: OpenItem): ReactElement {
  const isSignedIn = useTags().includes('SignedIn');
  const isParticipant = useIsParticipant();
  const comeBack = new URLSearchParams({ redirect: shelf.pathOf(item.id) });

  return (
    <Actions>
      {!isSignedIn && (
        <p>
          <Link to={`/welcome?${comeBack}`}>Log in</Link> to{' '}
          {shelf.model === 'Recipe' ? 'rate, save or share this recipe' : 'save or share this tip'}.
        </p>
      )}
      {isParticipant && (
        <>
          <FavoriteButton shelf={shelf} item={item} />
          <ShareByMail shelf={shelf} item={item} />
          <Slot name="share" props={{ subject: shelf.model, id: item.id, title: item.title }} />
        </>
      )}
    </Actions>
  );
}

/** What a participant finds under a recipe or tip. */
export function AfterItem({ shelf, item }: OpenItem): ReactElement | null {
  if (!useIsParticipant()) return null;
  return (
    <>
      <div className={styles.comments}>
        <Slot name="comments" props={{ subject: shelf.model, id: item.id }} />
      </div>
      <RecentlyViewed shelf={shelf} openId={item.id} />
    </>
  );
}

import { errorMessage, toast, useMutation } from '@brushwork/shared/platform';
import { Button, IconButton } from '@brushwork/shared/ui';
import { clsx } from 'clsx';
import { Heart } from 'lucide-react';
import type { ReactElement } from 'react';
import styles from './cards.module.css';
import { type Shelf, type ShelfItem, showChange } from './shelf';

interface FavoriteButtonProps {
  shelf: Shelf;
  item: ShelfItem;
  /** A heart alone, for the corner of a card. */
  isOnCard?: boolean;
}

export function FavoriteButton({ shelf, item, isOnCard }: FavoriteButtonProps): ReactElement {
  const save = useMutation({
    // Quick presses reach the server in order.
    scope: { id: `library favorite ${shelf.model} ${item.id}` },
    mutationFn: (isOn: boolean) => shelf.setFavorite(item.id, isOn),
    onSuccess: ({ data }) => showChange(shelf, item.id, data),
    onError: (error) => toast.error(errorMessage(error)),
  });
  const isOn = save.isPending ? save.variables : item.favorited;
  const toggle = {
    icon: <Heart className={clsx(isOn && styles.loved)} />,
    'aria-pressed': isOn,
    onClick: () => save.mutate(!isOn),
  };

  return isOnCard ? (
    <IconButton {...toggle} label={`Favorite ${item.title}`} className={styles.heart} />
  ) : (
    <Button {...toggle} variant="secondary">
      Favorite
    </Button>
  );
}

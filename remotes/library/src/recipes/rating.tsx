import type { Recipe, UserRating } from '@brushwork/contracts/api/recipes';
import { errorMessage, toast, useMutation } from '@brushwork/shared/platform';
import { Button } from '@brushwork/shared/ui';
import { Star } from 'lucide-react';
import { type ReactElement, useEffect, useId, useRef, useState } from 'react';
import { api } from '../api';
import { showChange } from '../shelf/shelf';
import styles from './rating.module.css';
import { recipeShelf } from './recipe-shelf';
import { spellStars } from './recipe-text';

const VERDICTS = ['Poor', 'Okay', 'Good', 'Great', 'Awesome'];
const CLEARED_MESSAGE_MS = 2500;

export function AverageRating({ recipe }: { recipe: Recipe }): ReactElement {
  const { rating, rating_count: count } = recipe;
  return (
    <p className={styles.average}>
      <Star size={18} className={count > 0 ? styles.lit : undefined} />
      {count === 0 ? (
        'Not rated yet'
      ) : (
        <span>
          <strong>{spellStars(rating)}</strong> out of 5, from {count.toLocaleString('en-US')}{' '}
          {count === 1 ? 'rating' : 'ratings'}
        </span>
      )}
    </p>
  );
}

function saveRating(id: number, score: number | null): Promise<{ data: UserRating }> {
  return score === null
    ? api('DELETE /api/recipes/{id}/user_rating', { params: { id } })
    : api('POST /api/recipes/{id}/user_rating', { params: { id }, body: { score } });
}

export function OwnRating({ recipe }: { recipe: Recipe }): ReactElement {
  const name = useId();
  const group = useRef<HTMLFieldSetElement>(null);
  const [hovered, setHovered] = useState<number>();
  const save = useMutation({
    // Arrow keys rate at every step, and the last must be the one that stays.
    scope: { id: `library rating ${recipe.id}` },
    mutationFn: (score: number | null) => saveRating(recipe.id, score),
    onSuccess: ({ data }) =>
      showChange(recipeShelf, recipe.id, { ...data.rateable, user_rating: data.score }),
    onError: (error) => toast.error(errorMessage(error)),
  });
  const score = save.isPending ? save.variables : recipe.user_rating;
  const shown = hovered ?? score ?? 0;
  const wasCleared = save.isSuccess && save.variables === null;

  const { reset } = save;
  useEffect(() => {
    if (!wasCleared) return;
    const timer = setTimeout(reset, CLEARED_MESSAGE_MS);
    return () => clearTimeout(timer);
  }, [wasCleared, reset]);

  function rate(stars: number): void {
    setHovered(undefined);
    save.mutate(stars);
  }

  function clear(): void {
    save.mutate(null);
    // The button is about to go.
    group.current?.querySelector('input')?.focus();
  }

  return (
    <fieldset ref={group} className={styles.own}>
      <legend>Your rating</legend>
      <span className={styles.stars} onPointerLeave={() => setHovered(undefined)}>
        {VERDICTS.map((verdict, index) => (
          <label key={verdict} onPointerEnter={() => setHovered(index + 1)}>
            <input
              type="radio"
              name={name}
              aria-label={`${index + 1} of 5, ${verdict}`}
              checked={score === index + 1}
              onChange={() => rate(index + 1)}
            />
            <Star size={28} strokeWidth={1.5} className={index < shown ? styles.lit : undefined} />
          </label>
        ))}
      </span>
      <span className={styles.verdict} aria-hidden="true">
        {!wasCleared && VERDICTS[shown - 1]}
      </span>
      <span className={styles.verdict} role="status">
        {wasCleared && 'Rating cleared'}
      </span>
      {score !== null && (
        <Button variant="quiet" className={styles.clear} aria-label="Clear rating" onClick={clear}>
          Clear
        </Button>
      )}
    </fieldset>
  );
}

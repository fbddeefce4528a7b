import { LEVEL_LIMITS, levelPoints } from '@brushwork/contracts/program';
import { Alert, Button, IconButton, pointsText, TextField } from '@brushwork/shared/ui';
import { Plus, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ControlProps } from '../kit/form/fields';
import { useManagedPromotion } from '../kit/managed-promotion';
import { PositionField } from '../kit/table/position-field';
import styles from './levels.module.css';

export interface LevelDraft {
  /** Tells rows apart as they move. */
  key: number;
  /** Undefined until it is saved. */
  id?: number;
  name: string;
}

export function LevelListField({
  label,
  error,
  value: levels,
  onChange,
}: ControlProps<LevelDraft[]>): ReactElement {
  const promotion = useManagedPromotion();
  const nextKey = Math.max(0, ...levels.map(({ key }) => key)) + 1;
  return (
    <fieldset className={styles.levels} aria-label={label}>
      {levels.map((level, index) => {
        const about = `Level ${index + 1}`;
        const points = levelPoints(promotion.default_goal, index, levels.length);
        return (
          <div key={level.key} className={styles.level}>
            <TextField
              label={`${about}, at ${pointsText(points, promotion)}`}
              maxLength={LEVEL_LIMITS.nameLength}
              autoFocus={level.id === undefined}
              value={level.name}
              onChange={({ target }) =>
                onChange(levels.with(index, { ...level, name: target.value }))
              }
            />
            {level.id === undefined && (
              <IconButton
                label={`Remove: ${about}`}
                icon={<X />}
                onClick={() => onChange(levels.toSpliced(index, 1))}
              />
            )}
            <PositionField items={levels} item={level} about={about} onReorder={onChange} />
          </div>
        );
      })}
      {error && <Alert kind="error">{error}</Alert>}
      <Button
        variant="secondary"
        icon={<Plus />}
        disabled={levels.length >= LEVEL_LIMITS.perPromotion}
        onClick={() => onChange([...levels, { key: nextKey, name: '' }])}
      >
        Add level
      </Button>
    </fieldset>
  );
}

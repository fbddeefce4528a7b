import { LIMITS } from '@brushwork/contracts/limits';
import { IMAGE_TYPES, UPLOAD_ERRORS } from '@brushwork/contracts/uploads';
import { clsx } from 'clsx';
import { ImagePlus } from 'lucide-react';
import { type DragEvent, type ReactElement, useState } from 'react';
import { Alert } from '../alert/alert';
import { Spinner } from '../spinner/spinner';
import { openPhoto, type Photo, PhotoError } from './photo';
import styles from './picture-picker.module.css';

export interface PhotoDropProps {
  label: string;
  /** Called only with a photo that passed every check. */
  onPhoto: (photo: Photo) => void;
}

/** Takes one photo, chosen or dropped, and says why when it can't be used. */
export function PhotoDrop({ label, onPhoto }: PhotoDropProps): ReactElement {
  const [error, setError] = useState<string>();
  const [isOpening, setOpening] = useState(false);
  const [isOver, setOver] = useState(false);

  async function take(files: File[]): Promise<void> {
    if (files.length === 0) return;
    setError(undefined);
    setOpening(true);
    try {
      onPhoto(await openPhoto(files));
    } catch (refusal) {
      setError(refusal instanceof PhotoError ? refusal.message : UPLOAD_ERRORS.damaged);
    } finally {
      setOpening(false);
    }
  }

  function handleDrag(event: DragEvent): void {
    event.preventDefault();
    setOver(event.type === 'dragover');
    if (event.type === 'drop') void take([...event.dataTransfer.files]);
  }

  return (
    <div className={styles.stack}>
      <label
        className={clsx(styles.drop, isOver && styles.over)}
        onDragOver={handleDrag}
        onDragLeave={handleDrag}
        onDrop={handleDrag}
      >
        <input
          type="file"
          className="visually-hidden"
          accept={IMAGE_TYPES.join()}
          onChange={({ target }) => {
            void take([...(target.files ?? [])]);
            // Lets the same file be chosen again.
            target.value = '';
          }}
        />
        {isOpening ? <Spinner /> : <ImagePlus size={26} strokeWidth={1.6} />}
        <span>
          <strong>{label}</strong>
          <small>JPEG, PNG, WebP, GIF or SVG, at least {LIMITS.imageMinSide} pixels a side</small>
        </span>
      </label>
      {error && <Alert kind="error">{error}</Alert>}
    </div>
  );
}

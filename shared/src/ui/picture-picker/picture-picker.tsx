import type { LibraryPicture } from '@brushwork/contracts/api/art-supplies';
import { clsx } from 'clsx';
import { ArrowLeft } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '../button/button';
import type { CropArea, Photo } from './photo';
import { PhotoCropper } from './photo-cropper';
import { PhotoDrop } from './photo-drop';
import { PictureLibrary } from './picture-library';
import styles from './picture-picker.module.css';

export type PictureChoice =
  { kind: 'library'; id: number } | { kind: 'photo'; photo: Photo; area?: CropArea };

export interface PicturePickerProps {
  pictures: readonly LibraryPicture[];
  /** The width of the canvas divided by its height. */
  ratio: number;
  value: PictureChoice | null;
  onChange: (choice: PictureChoice | null) => void;
}

/** A library picture or a cropped photo. The caller shrinks and uploads a photo. */
export function PicturePicker({
  pictures,
  ratio,
  value,
  onChange,
}: PicturePickerProps): ReactElement {
  if (value?.kind === 'photo') {
    return (
      <div className={clsx(styles.stack, styles.cropping)}>
        <p className={styles.hint}>
          Drag the photo, or use the arrow keys, to choose what is painted.
        </p>
        <PhotoCropper
          photo={value.photo}
          ratio={ratio}
          initialArea={value.area}
          onChange={(area) => onChange({ ...value, area })}
        />
        <Button
          variant="quiet"
          className={styles.back}
          icon={<ArrowLeft />}
          onClick={() => onChange(null)}
        >
          Choose another picture
        </Button>
      </div>
    );
  }
  return (
    <div className={styles.stack}>
      <PhotoDrop
        label="Use a photo of your own"
        onPhoto={(photo) => onChange({ kind: 'photo', photo })}
      />
      {pictures.length > 0 && (
        <PictureLibrary
          pictures={pictures}
          value={value?.id ?? null}
          onChange={(id) => onChange({ kind: 'library', id })}
        />
      )}
    </div>
  );
}

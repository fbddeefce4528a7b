import type { FileRoutes, UploadedFile } from '@brushwork/contracts/api/files';
import { LIMITS } from '@brushwork/contracts/limits';
import { IMAGE_TYPES, RESIZE_TARGETS } from '@brushwork/contracts/uploads';
import { createApi } from '@brushwork/shared/platform';
import { Button } from '@brushwork/shared/ui';
import {
  closePhoto,
  openPhoto,
  PhotoError,
  shrinkPhoto,
} from '@brushwork/shared/ui/picture-picker';
import type { Control } from '../form/fields';
import { FileField, FileRefusal, formWith } from './file-field';
import styles from './upload.module.css';

const api = createApi<FileRoutes>();

export type ImageSize = keyof typeof RESIZE_TARGETS;

/** A file that fits is sent as it is, which keeps a logo's or a frame's transparency. */
async function fitted(file: File): Promise<File> {
  const photo = await openPhoto([file]);
  const fits = file.size <= LIMITS.imageBytes;
  try {
    return fits ? file : await shrinkPhoto(photo, LIMITS.imageMaxStoredSide);
  } finally {
    closePhoto(photo);
  }
}

async function uploadImage(file: File, size: ImageSize): Promise<UploadedFile> {
  const ready = await fitted(file).catch((error: unknown) => {
    throw error instanceof PhotoError ? new FileRefusal(error.message) : error;
  });
  const body = formWith(ready, { resize_to_fit: RESIZE_TARGETS[size] });
  const [uploaded] = (await api('POST /api/files/upload', { body })).data.files;
  if (!uploaded) throw new Error('The upload returned no file.');
  return uploaded;
}

/** A field whose value is the id of a stored image. */
export const image =
  (size: ImageSize = 'photo'): Control<string | null> =>
  ({ label, hint, error, required, disabled, value, onChange }) => (
    <FileField
      {...{ label, hint, error, disabled }}
      accept={IMAGE_TYPES.join()}
      upload={async (file) => onChange((await uploadImage(file, size)).id)}
    >
      {value && (
        <div className={styles.current}>
          <img src={`/api/files/${value}`} alt={`Current ${label.toLowerCase()}`} />
          {!required && !disabled && (
            <Button variant="quiet" aria-label={`Remove: ${label}`} onClick={() => onChange(null)}>
              Remove
            </Button>
          )}
        </div>
      )}
    </FileField>
  );

import type { Frame, LibraryPicture, WorkStyle } from '@brushwork/contracts/api/art-supplies';
import { RESIZE_TARGETS } from '@brushwork/contracts/uploads';
import { errorMessage } from '@brushwork/shared/platform';
import { PhotoError } from '@brushwork/shared/ui/picture-picker';
import { api } from '../api';

const UPLOAD_FAILURE = 'Unexpected Error. Oops, something went wrong while uploading your file.';

export interface ArtSupplies {
  pictures: LibraryPicture[];
  styles: WorkStyle[];
  frames: Frame[];
}

export async function fetchArtSupplies(promotionId: number): Promise<ArtSupplies> {
  const params = { promotion_id: promotionId };
  const [pictures, styles, frames] = await Promise.all([
    api('GET /api/promotions/{promotion_id}/works_images', { params }),
    api('GET /api/styles'),
    api('GET /api/promotions/{promotion_id}/frame_images', { params }),
  ]);
  return { pictures: pictures.data, styles: styles.data, frames: frames.data };
}

/** Resolves to the id of the stored file. Rejects with a `PhotoError`. */
export async function uploadPhoto(file: File): Promise<string | undefined> {
  const body = new FormData();
  body.set('resize_to_fit', RESIZE_TARGETS.painting);
  body.set('file', file);
  try {
    const { data } = await api('POST /api/files/upload', { body });
    return data.files[0]?.id;
  } catch (error) {
    throw new PhotoError(errorMessage(error, UPLOAD_FAILURE));
  }
}

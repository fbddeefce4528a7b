import { LIMITS } from '@brushwork/contracts/limits';
import { IMAGE_TYPES, UPLOAD_ERRORS } from '@brushwork/contracts/uploads';
import { isAnimatedGif } from './animated-gif';

const JPEG_QUALITY = 0.9;

/** A refusal, in words for the person who chose the file. */
export class PhotoError extends Error {
  override readonly name = 'PhotoError';
}

/** A decoded photo, upright. Its owner calls `closePhoto` when it is no longer shown. */
export interface Photo {
  image: HTMLImageElement;
  width: number;
  height: number;
}

/** A part of a photo, in percentages of its width and height. */
export interface CropArea {
  x: number;
  y: number;
  width: number;
  height: number;
}

const WHOLE_PHOTO: CropArea = { x: 0, y: 0, width: 100, height: 100 };

export function closePhoto({ image }: Photo): void {
  URL.revokeObjectURL(image.src);
}

async function decode(file: File): Promise<Photo> {
  const image = new Image();
  await new Promise((settle) => {
    image.onload = settle;
    image.onerror = settle;
    image.src = URL.createObjectURL(file);
  });
  const { naturalWidth: width, naturalHeight: height } = image;
  // A drawing is sharp at any size, whatever size it declares.
  const isDrawing = file.type === 'image/svg+xml' && width > 0;
  const scale = isDrawing ? LIMITS.imageMaxStoredSide / Math.max(width, height) : 1;
  return { image, width: width * scale, height: height * scale };
}

function faultOf({ width, height }: Photo, file: File): string | undefined {
  if (width === 0) {
    // What can't be read can't be shrunk either.
    return file.size > LIMITS.imageBytes ? UPLOAD_ERRORS.tooLarge : UPLOAD_ERRORS.damaged;
  }
  if (Math.min(width, height) < LIMITS.imageMinSide) return UPLOAD_ERRORS.tooSmall;
  if (width * height > LIMITS.imagePixels) return UPLOAD_ERRORS.tooManyPixels;
  return undefined;
}

/** Checks and decodes what was chosen or dropped. Rejects with a `PhotoError`. */
export async function openPhoto(files: readonly File[]): Promise<Photo> {
  const [file] = files;
  if (files.length > 1) throw new PhotoError(UPLOAD_ERRORS.tooMany);
  if (!file || !IMAGE_TYPES.some((type) => type === file.type)) {
    throw new PhotoError(UPLOAD_ERRORS.wrongType);
  }
  if (file.type === 'image/gif' && isAnimatedGif(new Uint8Array(await file.arrayBuffer()))) {
    throw new PhotoError(UPLOAD_ERRORS.animated);
  }
  const photo = await decode(file);
  const fault = faultOf(photo, file);
  if (fault) {
    closePhoto(photo);
    throw new PhotoError(fault);
  }
  return photo;
}

/** Crops and shrinks a photo to a JPEG that is ready to upload. Rejects with a `PhotoError`. */
export async function shrinkPhoto(
  photo: Photo,
  maxSide: number,
  area: CropArea = WHOLE_PHOTO,
): Promise<File> {
  const cropWidth = (photo.width * area.width) / 100;
  const cropHeight = (photo.height * area.height) / 100;
  const scale = Math.max(
    Math.min(1, maxSide / Math.max(cropWidth, cropHeight)),
    LIMITS.imageMinSide / Math.min(cropWidth, cropHeight),
  );
  const canvas = document.createElement('canvas');
  canvas.width = Math.round(cropWidth * scale);
  canvas.height = Math.round(cropHeight * scale);
  const context = canvas.getContext('2d');
  if (!context) throw new PhotoError(UPLOAD_ERRORS.tooManyPixels);

  // JPEG has no transparency, and would turn it black.
  context.fillStyle = 'white';
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingQuality = 'high';
  const width = photo.width * scale;
  const height = photo.height * scale;
  context.drawImage(photo.image, (-width * area.x) / 100, (-height * area.y) / 100, width, height);

  const blob = await new Promise<Blob | null>((done) =>
    canvas.toBlob(done, 'image/jpeg', JPEG_QUALITY),
  );
  if (!blob) throw new PhotoError(UPLOAD_ERRORS.damaged);
  if (blob.size > LIMITS.imageBytes) throw new PhotoError(UPLOAD_ERRORS.tooLarge);
  return new File([blob], 'photo.jpg', { type: blob.type });
}

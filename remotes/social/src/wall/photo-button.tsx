import { LIMITS } from '@brushwork/contracts/limits';
import { IMAGE_TYPES, RESIZE_TARGETS } from '@brushwork/contracts/uploads';
import { errorMessage } from '@brushwork/shared/platform';
import { Button } from '@brushwork/shared/ui';
import {
  closePhoto,
  openPhoto,
  PhotoError,
  shrinkPhoto,
} from '@brushwork/shared/ui/picture-picker';
import { ImagePlus } from 'lucide-react';
import { type ReactElement, useRef } from 'react';
import { api } from '../api';
import type { Draft } from './use-draft';

export async function uploadPhoto(files: File[]): Promise<Draft['photo']> {
  const photo = await openPhoto(files);
  const file = await shrinkPhoto(photo, LIMITS.imageMaxStoredSide).finally(() => closePhoto(photo));
  const body = new FormData();
  body.set('resize_to_fit', RESIZE_TARGETS.photo);
  body.set('file', file);
  return (await api('POST /api/files/upload', { body })).data.files[0];
}

export function uploadFailure(error: Error): string {
  if (error instanceof PhotoError) return error.message;
  return errorMessage(error, 'Oops, something went wrong while uploading your file.');
}

interface PhotoButtonProps {
  isBusy: boolean;
  onFiles: (files: File[]) => void;
}

export function PhotoButton({ isBusy, onFiles }: PhotoButtonProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        variant="quiet"
        icon={<ImagePlus />}
        busy={isBusy}
        onClick={() => input.current?.click()}
      >
        Photo
      </Button>
      <input
        ref={input}
        hidden
        type="file"
        accept={IMAGE_TYPES.join()}
        onChange={({ target }) => {
          if (target.files?.length) onFiles([...target.files]);
          // Lets the same file be chosen again.
          target.value = '';
        }}
      />
    </>
  );
}

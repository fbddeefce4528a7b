import type { FileRoutes } from '@brushwork/contracts/api/files';
import type { User } from '@brushwork/contracts/api/users';
import { createApi, errorMessage, toast, useMutation, useQuery } from '@brushwork/shared/platform';
import {
  Alert,
  Button,
  ChoiceGroup,
  Dialog,
  ErrorState,
  LoadingState,
  Picture,
} from '@brushwork/shared/ui';
import {
  closePhoto,
  PhotoCropper,
  PhotoDrop,
  type PictureChoice,
  shrinkPhoto,
} from '@brushwork/shared/ui/picture-picker';
import { type ReactElement, useEffect, useState } from 'react';
import shared from '../../accounts/accounts.module.css';
import { api } from '../../accounts/api';
import { showEverywhere } from './save-user';
import styles from './settings.module.css';

export const PHOTO_FAILURE = 'Could not update profile photo. Please try again.';

const PHOTO_SIDE = 500;

const filesApi = createApi<FileRoutes>();

async function bodyFor(
  choice: PictureChoice,
): Promise<{ profile_image_id: number } | { file_id: string }> {
  if (choice.kind === 'library') return { profile_image_id: choice.id };
  const body = new FormData();
  body.set('file', await shrinkPhoto(choice.photo, PHOTO_SIDE, choice.area));
  const [file] = (await filesApi('POST /api/files/upload', { body })).data.files;
  return { file_id: file?.id ?? '' };
}

interface LibraryProps {
  value: number | undefined;
  onChange: (id: number) => void;
}

function Library({ value, onChange }: LibraryProps): ReactElement | null {
  const { data, error, refetch } = useQuery({
    queryKey: ['shell', 'profile-images'],
    queryFn: async ({ signal }) => (await api('GET /api/profile_images', { signal })).data,
  });
  if (error) {
    return (
      <ErrorState
        message={errorMessage(error, 'Pictures could not be loaded.')}
        onRetry={refetch}
      />
    );
  }
  if (!data) return <LoadingState />;
  if (data.length === 0) return null;
  return (
    <ChoiceGroup
      label="Or pick a picture"
      layout="tiles"
      className={styles.library}
      value={value}
      onChange={onChange}
      options={data.map(({ id, name, image }) => ({
        value: id,
        label: <span className="visually-hidden">{name}</span>,
        preview: <Picture src={image.url} alt="" />,
      }))}
    />
  );
}

/** Choose, then crop if it is an upload. Back undoes a step, and from the first it cancels. */
export function PhotoDialog({ user, onClose }: { user: User; onClose: () => void }): ReactElement {
  const [choice, setChoice] = useState<PictureChoice>();
  const photo = choice?.kind === 'photo' ? choice.photo : undefined;
  useEffect(() => photo && (() => closePhoto(photo)), [photo]);

  const save = useMutation({
    async mutationFn(chosen: PictureChoice) {
      await api('PUT /api/users/{id}/photo', {
        params: { id: user.id },
        body: await bodyFor(chosen),
      });
      await showEverywhere();
    },
    onSuccess() {
      toast.success('Your updates were saved');
      onClose();
    },
  });

  const footer = (
    <>
      <Button variant="secondary" onClick={photo ? () => setChoice(undefined) : onClose}>
        Back
      </Button>
      <Button
        disabled={!choice}
        busy={save.isPending}
        onClick={() => choice && save.mutate(choice)}
      >
        Save Photo
      </Button>
    </>
  );

  return (
    <Dialog
      open
      title={photo ? 'Crop your photo' : 'Profile photo'}
      footer={footer}
      onClose={onClose}
    >
      <div className={shared.stack}>
        {save.error && <Alert kind="error">{errorMessage(save.error, PHOTO_FAILURE)}</Alert>}
        {photo ? (
          <PhotoCropper
            photo={photo}
            ratio={1}
            round
            onChange={(area) => setChoice({ kind: 'photo', photo, area })}
          />
        ) : (
          <>
            <PhotoDrop
              label="Upload a photo"
              onPhoto={(opened) => setChoice({ kind: 'photo', photo: opened })}
            />
            <Library
              value={choice?.kind === 'library' ? choice.id : undefined}
              onChange={(id) => setChoice({ kind: 'library', id })}
            />
          </>
        )}
      </div>
    </Dialog>
  );
}

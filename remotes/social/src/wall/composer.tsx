import type { Post } from '@brushwork/contracts/api/wall';
import { useMutation, useTags, useUser } from '@brushwork/shared/platform';
import { Alert, Avatar, Button, Card, IconButton, Picture } from '@brushwork/shared/ui';
import { X } from 'lucide-react';
import { type FormEvent, type ReactElement, useId } from 'react';
import { TextBox } from '../posts/text-box';
import { useTakesPart } from '../posts/use-wall-paths';
import { useWritePost } from '../posts/use-write-post';
import { PhotoButton, uploadFailure, uploadPhoto } from './photo-button';
import { TagButton } from './tag-button';
import { BLANK_DRAFT, useDraft } from './use-draft';
import styles from './wall.module.css';

interface ComposerProps {
  promotionId: number;
  onPosted: (post: Post) => void;
}

export function Composer({ promotionId, onPosted }: ComposerProps): ReactElement {
  const { profile } = useUser();
  const formId = useId();
  const hasFriends = useTags().includes('is_buddy_feature_displayed');
  const canTag = useTakesPart() && hasFriends;
  const [{ content, tagged, photo }, change] = useDraft(promotionId);
  const upload = useMutation({
    mutationFn: uploadPhoto,
    onSuccess: (uploaded) => change({ photo: uploaded }),
  });
  const writer = useWritePost('post', (post) => {
    change(BLANK_DRAFT);
    upload.reset();
    onPosted(post);
  });

  function submit(event: FormEvent): void {
    event.preventDefault();
    if (upload.isPending) return;
    const tagged_users = tagged.map(({ id }) => id);
    writer.send({ wallable_id: promotionId, content, tagged_users, photo: photo?.id });
  }

  return (
    <Card className={styles.composer}>
      <form id={formId} className={styles.writing} onSubmit={submit}>
        <Avatar name={profile.full_name} src={profile.image?.url} size={44} />
        <TextBox
          label="Write a post"
          placeholder="How is it going?"
          rows={2}
          value={content}
          readOnly={writer.isSending}
          onText={(text) => {
            change({ content: text });
            writer.clearFailure();
          }}
          failure={writer.failure}
        />
      </form>
      {tagged.length > 0 && (
        <p className={styles.note}>
          With {tagged.map((person) => person.profile.full_name).join(', ')}
        </p>
      )}
      {photo && (
        <div className={styles.preview}>
          <Picture src={photo.url} alt="Your attachment" />
          <IconButton
            variant="secondary"
            label="Remove photo"
            icon={<X />}
            onClick={() => change({ photo: undefined })}
          />
        </div>
      )}
      {upload.error && (
        <Alert kind="error" onDismiss={upload.reset}>
          {uploadFailure(upload.error)}
        </Alert>
      )}
      <div className={styles.tools}>
        <PhotoButton isBusy={upload.isPending} onFiles={upload.mutate} />
        {canTag && <TagButton tagged={tagged} onChange={(next) => change({ tagged: next })} />}
        <Button type="submit" form={formId} busy={writer.isSending || upload.isPending}>
          Post
        </Button>
      </div>
    </Card>
  );
}

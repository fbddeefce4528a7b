import type { Wallable } from '@brushwork/contracts/wall';
import { IconButton } from '@brushwork/shared/ui';
import { SendHorizontal } from 'lucide-react';
import { type FormEvent, type ReactElement, type Ref, useState } from 'react';
import { TextBox } from '../posts/text-box';
import { useWritePost } from '../posts/use-write-post';
import styles from './comments.module.css';

interface CommentFormProps {
  wallable: Wallable;
  boxRef?: Ref<HTMLTextAreaElement>;
  onWritten: () => Promise<void>;
}

export function CommentForm({ wallable, boxRef, onWritten }: CommentFormProps): ReactElement {
  const [content, setContent] = useState('');
  const writer = useWritePost('comment', async () => {
    await onWritten();
    setContent('');
  });

  function submit(event: FormEvent): void {
    event.preventDefault();
    writer.send({ ...wallable, content });
  }

  return (
    <form className={styles.form} onSubmit={submit}>
      <TextBox
        ref={boxRef}
        label="Write a comment"
        placeholder="Write a comment…"
        rows={1}
        value={content}
        readOnly={writer.isSending}
        onText={(text) => {
          setContent(text);
          writer.clearFailure();
        }}
        failure={writer.failure}
      />
      <IconButton
        type="submit"
        variant="primary"
        label="Post comment"
        icon={<SendHorizontal />}
        busy={writer.isSending}
      />
    </form>
  );
}

import type { Comment } from '@brushwork/contracts/api/wall';
import { useMutation } from '@brushwork/shared/platform';
import { Button, Dialog } from '@brushwork/shared/ui';
import { type FormEvent, type ReactElement, useId, useState } from 'react';
import { api } from '../api';
import { showPost } from '../posts/post-cache';
import { TextBox } from '../posts/text-box';
import { checkText, failureText } from '../posts/use-write-post';

interface EditDialogProps {
  comment: Comment;
  onClose: () => void;
}

export function EditDialog({ comment, onClose }: EditDialogProps): ReactElement {
  const formId = useId();
  const [content, setContent] = useState(comment.content);
  const save = useMutation({
    async mutationFn() {
      checkText('comment', content);
      const params = { id: comment.id };
      showPost((await api('PUT /api/posts/{id}', { params, body: { content } })).data);
    },
    onSuccess: onClose,
  });

  function submit(event: FormEvent): void {
    event.preventDefault();
    save.mutate();
  }

  const footer = (
    <>
      <Button variant="secondary" onClick={onClose}>
        Cancel
      </Button>
      <Button type="submit" form={formId} busy={save.isPending}>
        Save
      </Button>
    </>
  );

  return (
    <Dialog open size="small" title="Edit Comment" footer={footer} onClose={onClose}>
      <form id={formId} onSubmit={submit}>
        <TextBox
          label="Your comment"
          rows={4}
          data-autofocus
          value={content}
          onText={(text) => {
            setContent(text);
            if (save.isError) save.reset();
          }}
          failure={failureText('comment', save.error)}
        />
      </form>
    </Dialog>
  );
}

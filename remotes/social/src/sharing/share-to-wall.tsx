import type { SlotProps } from '@brushwork/contracts/slots';
import { toast, usePromotion, useTags } from '@brushwork/shared/platform';
import { Button, Dialog, TextArea } from '@brushwork/shared/ui';
import { Share2 } from 'lucide-react';
import { type FormEvent, type ReactElement, type ReactNode, useId, useState } from 'react';
import { refreshWall } from '../posts/post-cache';
import { useWritePost } from '../posts/use-write-post';

function ShareToWall({ subject, id, title }: SlotProps['share']): ReactElement {
  const { wall_label } = usePromotion();
  const formId = useId();
  const [isOpen, setIsOpen] = useState(false);
  const [content, setContent] = useState('');
  const writer = useWritePost('post', () => {
    setIsOpen(false);
    setContent('');
    toast.success('Success');
    void refreshWall();
  });

  function submit(event: FormEvent): void {
    event.preventDefault();
    writer.send({ content, postable_type: subject, postable_id: id });
  }

  const footer = (
    <Button type="submit" form={formId} busy={writer.isSending}>
      Share
    </Button>
  );

  return (
    <>
      <Button variant="secondary" icon={<Share2 />} onClick={() => setIsOpen(true)}>
        Share to {wall_label}
      </Button>
      <Dialog
        open={isOpen}
        size="small"
        title={`Share this ${subject.toLowerCase()}`}
        footer={footer}
        onClose={() => setIsOpen(false)}
      >
        <form id={formId} onSubmit={submit}>
          <TextArea
            label="Your comment"
            hint={`It goes on the ${wall_label} with a link to “${title}”.`}
            rows={3}
            data-autofocus
            value={content}
            error={writer.failure}
            onChange={(event) => {
              setContent(event.target.value);
              writer.clearFailure();
            }}
          />
        </form>
      </Dialog>
    </>
  );
}

export function Fill(props: SlotProps['share']): ReactNode {
  const tags = useTags();
  const isOffered = tags.includes('SignedIn') && tags.includes('is_wall_enabled');
  return isOffered && <ShareToWall key={`${props.subject}:${props.id}`} {...props} />;
}

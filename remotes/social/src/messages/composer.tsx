import { LIMITS } from '@brushwork/contracts/limits';
import { MESSAGE_ERRORS, MESSAGE_LIMITS } from '@brushwork/contracts/messages';
import { IMAGE_TYPES } from '@brushwork/contracts/uploads';
import { useMutation } from '@brushwork/shared/platform';
import { IconButton } from '@brushwork/shared/ui';
import { closePhoto, openPhoto, shrinkPhoto } from '@brushwork/shared/ui/picture-picker';
import { ImagePlus, SendHorizontal, X } from 'lucide-react';
import {
  type KeyboardEvent,
  type ReactElement,
  type SyntheticEvent,
  useEffect,
  useId,
  useRef,
  useSyncExternalStore,
} from 'react';
import { isBlank, type Outbox } from './outbox';
import styles from './thread.module.css';

async function prepare(files: File[]): Promise<File> {
  const photo = await openPhoto(files);
  return shrinkPhoto(photo, LIMITS.imageMaxStoredSide).finally(() => closePhoto(photo));
}

export function Composer({ outbox }: { outbox: Outbox }): ReactElement {
  const refusalId = useId();
  const box = useRef<HTMLTextAreaElement>(null);
  const chooser = useRef<HTMLInputElement>(null);
  const { draft, refusal } = useSyncExternalStore(outbox.watch, outbox.getState);

  useEffect(() => {
    if (matchMedia('(pointer: fine)').matches) box.current?.focus({ preventScroll: true });
  }, []);

  function setPhoto(file?: File): void {
    if (draft.photo) URL.revokeObjectURL(draft.photo.previewUrl);
    outbox.edit({ photo: file && { file, previewUrl: URL.createObjectURL(file) } });
    box.current?.focus();
  }

  const attach = useMutation({
    mutationFn: prepare,
    onSuccess: (file) => setPhoto(file),
    onError: ({ message }) => outbox.refuse(message),
  });

  function take(files: FileList | null): void {
    if (files?.length) attach.mutate([...files]);
  }

  function send(event: SyntheticEvent): void {
    event.preventDefault();
    if (attach.isPending) return;
    if (isBlank(draft)) outbox.refuse(MESSAGE_ERRORS.blank);
    else if (draft.content.length > MESSAGE_LIMITS.contentLength)
      outbox.refuse(MESSAGE_ERRORS.tooLong);
    else outbox.send();
    box.current?.focus();
  }

  function sendOnEnter(event: KeyboardEvent): void {
    // Enter also confirms a word in an input method, as for Japanese.
    if (event.key === 'Enter' && !event.shiftKey && !event.nativeEvent.isComposing) send(event);
  }

  return (
    <form className={styles.composer} onSubmit={send}>
      {refusal && (
        <p id={refusalId} role="alert" className={styles.refusal}>
          {refusal}
        </p>
      )}
      {draft.photo && (
        <div className={styles.attachment}>
          <img src={draft.photo.previewUrl} alt="Ready to send" />
          <IconButton label="Remove photo" icon={<X />} onClick={() => setPhoto()} />
        </div>
      )}
      <IconButton
        label="Add a photo"
        icon={<ImagePlus />}
        busy={attach.isPending}
        onClick={() => chooser.current?.click()}
      />
      <input
        ref={chooser}
        type="file"
        hidden
        accept={IMAGE_TYPES.join()}
        onChange={({ target }) => {
          take(target.files);
          target.value = '';
        }}
      />
      <textarea
        ref={box}
        rows={1}
        dir="auto"
        aria-label="Write a message"
        placeholder="Write a message"
        enterKeyHint="send"
        aria-invalid={refusal ? true : undefined}
        aria-describedby={refusal && refusalId}
        value={draft.content}
        onChange={(event) => outbox.edit({ content: event.target.value })}
        onKeyDown={sendOnEnter}
        onPaste={({ clipboardData }) => !clipboardData.getData('text') && take(clipboardData.files)}
      />
      <IconButton type="submit" variant="primary" label="Send" icon={<SendHorizontal />} />
    </form>
  );
}

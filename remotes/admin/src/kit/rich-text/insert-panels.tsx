import { Button, TextField } from '@brushwork/shared/ui';
import type { Editor } from '@tiptap/react';
import { type KeyboardEvent, type ReactElement, useState } from 'react';
import { Row } from '../screen';
import { image } from '../upload/image-field';
import { completeAddress, isLinkAddress } from './link-address';

interface PanelProps {
  editor: Editor;
  onDone: () => void;
}

/** A panel sits inside the record's form, which Enter would otherwise save. */
const onEnter =
  (act: () => void) =>
  (event: KeyboardEvent): void => {
    if (event.key !== 'Enter') return;
    event.preventDefault();
    act();
  };

export function LinkPanel({ editor, onDone }: PanelProps): ReactElement {
  const current: string | undefined = editor.getAttributes('link').href;
  const [typed, setTyped] = useState(current ?? '');
  const [error, setError] = useState<string>();

  function apply(): void {
    const href = completeAddress(typed);
    if (!isLinkAddress(href)) {
      setError('Enter a web or email address, or a page of the site such as /tips.');
      return;
    }
    if (editor.state.selection.empty && !current) {
      const marks = [{ type: 'link', attrs: { href } }];
      editor.commands.insertContent({ type: 'text', text: typed.trim(), marks });
    } else {
      editor.chain().extendMarkRange('link').setLink({ href }).run();
    }
    onDone();
  }

  function remove(): void {
    editor.chain().extendMarkRange('link').unsetLink().run();
    onDone();
  }

  return (
    <>
      <TextField
        autoFocus
        label="Link address"
        inputMode="url"
        value={typed}
        error={error}
        onChange={({ target }) => setTyped(target.value)}
        onKeyDown={onEnter(apply)}
      />
      <Row>
        <Button variant="secondary" onClick={apply}>
          Set link
        </Button>
        {current && (
          <Button variant="quiet" onClick={remove}>
            Remove link
          </Button>
        )}
      </Row>
    </>
  );
}

/** Adds an image, or describes or replaces the one that is selected. */
export function ImagePanel({ editor, onDone }: PanelProps): ReactElement {
  const selected: { src?: string; alt?: string } = editor.getAttributes('image');
  const [fileId, setFileId] = useState(selected.src?.split('/').at(-1) ?? null);
  const [alt, setAlt] = useState(selected.alt ?? '');

  function apply(): void {
    if (!fileId) return;
    editor.commands.setImage({ src: `/api/files/${fileId}`, alt: alt.trim() });
    onDone();
  }

  return (
    <>
      {image()({
        name: 'image',
        label: 'Image file',
        required: true,
        value: fileId,
        onChange: setFileId,
      })}
      <TextField
        label="Description"
        hint="For people who can't see it. Leave it empty if the image only decorates."
        maxLength={300}
        value={alt}
        onChange={({ target }) => setAlt(target.value)}
        onKeyDown={onEnter(apply)}
      />
      <Row>
        <Button variant="secondary" disabled={!fileId} onClick={apply}>
          {selected.src ? 'Update image' : 'Insert image'}
        </Button>
      </Row>
    </>
  );
}

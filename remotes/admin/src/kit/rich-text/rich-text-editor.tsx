import { EditorContent, useEditor } from '@tiptap/react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { ControlProps } from '../form/fields';
import { EditorToolbar, type Insertion } from './editor-toolbar';
import { TEXT_ONLY, WITH_IMAGES } from './extensions';
import { ImagePanel, LinkPanel } from './insert-panels';
import { KeywordMenu } from './keywords';
import styles from './rich-text.module.css';
import type { RichTextOptions } from './rich-text-field';

interface RichTextEditorProps extends ControlProps<string>, RichTextOptions {
  control: { id: string; 'aria-describedby'?: string; 'aria-invalid'?: true };
}

export function RichTextEditor(props: RichTextEditorProps): ReactElement {
  const {
    label,
    value,
    onChange,
    disabled = false,
    keywords = false,
    images = true,
    control,
  } = props;
  const [open, setOpen] = useState<Insertion>();
  const [initial] = useState(value);
  const shown = useRef(value);
  const editor = useEditor({
    extensions: images ? WITH_IMAGES : TEXT_ONLY,
    content: initial,
    // The content security policy allows no <style>; the rules that it needs are in our own file.
    injectCSS: false,
    editorProps: {
      attributes: {
        id: control.id,
        role: 'textbox',
        'aria-label': label,
        'aria-multiline': 'true',
        'aria-required': String(Boolean(props.required)),
        'aria-invalid': String(Boolean(control['aria-invalid'])),
        'aria-describedby': control['aria-describedby'] ?? '',
      },
    },
    onUpdate({ editor }) {
      shown.current = editor.isEmpty ? '' : editor.getHTML();
      onChange(shown.current);
    },
  });

  useEffect(() => editor.setEditable(!disabled, false), [editor, disabled]);

  // The form can replace the value, as when it loads someone else's version.
  useEffect(() => {
    if (value === shown.current) return;
    shown.current = value;
    editor.commands.setContent(value, { emitUpdate: false });
  }, [editor, value]);

  function close(): void {
    setOpen(undefined);
    editor.commands.focus();
  }

  function insertKeyword(tag: string): void {
    editor.commands.insertContent({ type: 'text', text: tag });
    close();
  }

  return (
    <div className={styles.editor}>
      {!disabled && (
        <EditorToolbar
          {...{ editor, label, keywords, images, open }}
          onToggle={(insertion) => setOpen(insertion === open ? undefined : insertion)}
        />
      )}
      {open && (
        <fieldset
          className={styles.panel}
          aria-label={`Insert ${open}`}
          onKeyDown={(event) => {
            if (event.key !== 'Escape') return;
            // Or it would also close a dialog around the form.
            event.preventDefault();
            close();
          }}
        >
          {open === 'link' && <LinkPanel editor={editor} onDone={close} />}
          {open === 'image' && <ImagePanel editor={editor} onDone={close} />}
          {open === 'keyword' && <KeywordMenu onChoose={insertKeyword} />}
        </fieldset>
      )}
      <EditorContent editor={editor} className={styles.page} />
    </div>
  );
}

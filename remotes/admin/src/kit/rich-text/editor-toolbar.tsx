import { Button, IconButton } from '@brushwork/shared/ui';
import { type ChainedCommands, type Editor, useEditorState } from '@tiptap/react';
import {
  Bold,
  Braces,
  Heading2,
  Heading3,
  ImagePlus,
  Italic,
  Link,
  List,
  ListOrdered,
  type LucideIcon,
  Quote,
  Undo2,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { Toolbar } from 'react-aria-components';
import styles from './rich-text.module.css';

export type Insertion = 'link' | 'image' | 'keyword';

interface Format {
  label: string;
  Icon: LucideIcon;
  /** The node or mark that it turns on. */
  is: [name: string, attributes?: { level: number }];
  toggle: (chain: ChainedCommands) => ChainedCommands;
}

const FORMATS: readonly Format[] = [
  {
    label: 'Heading',
    Icon: Heading2,
    is: ['heading', { level: 2 }],
    toggle: (chain) => chain.toggleHeading({ level: 2 }),
  },
  {
    label: 'Subheading',
    Icon: Heading3,
    is: ['heading', { level: 3 }],
    toggle: (chain) => chain.toggleHeading({ level: 3 }),
  },
  { label: 'Bold', Icon: Bold, is: ['bold'], toggle: (chain) => chain.toggleBold() },
  { label: 'Italic', Icon: Italic, is: ['italic'], toggle: (chain) => chain.toggleItalic() },
  {
    label: 'Bulleted list',
    Icon: List,
    is: ['bulletList'],
    toggle: (chain) => chain.toggleBulletList(),
  },
  {
    label: 'Numbered list',
    Icon: ListOrdered,
    is: ['orderedList'],
    toggle: (chain) => chain.toggleOrderedList(),
  },
  {
    label: 'Quotation',
    Icon: Quote,
    is: ['blockquote'],
    toggle: (chain) => chain.toggleBlockquote(),
  },
];

interface EditorToolbarProps {
  editor: Editor;
  label: string;
  keywords: boolean;
  images: boolean;
  open: Insertion | undefined;
  onToggle: (insertion: Insertion) => void;
}

/** One tab stop: the arrow keys move between its buttons. */
export function EditorToolbar(props: EditorToolbarProps): ReactElement {
  const { editor, label, keywords, images, open, onToggle } = props;
  const active = useEditorState({
    editor,
    selector: () => FORMATS.map(({ is }) => editor.isActive(...is)),
  });
  const opener = (insertion: Insertion): { 'aria-expanded': boolean; onClick: () => void } => ({
    'aria-expanded': open === insertion,
    onClick: () => onToggle(insertion),
  });
  return (
    <Toolbar aria-label={`Formatting: ${label}`} className={styles.toolbar}>
      {FORMATS.map(({ label, Icon, toggle }, index) => (
        <IconButton
          key={label}
          label={label}
          icon={<Icon />}
          aria-pressed={active[index]}
          onClick={() => toggle(editor.chain().focus()).run()}
        />
      ))}
      <IconButton label="Link" icon={<Link />} {...opener('link')} />
      {images && <IconButton label="Image" icon={<ImagePlus />} {...opener('image')} />}
      <IconButton
        label="Undo"
        icon={<Undo2 />}
        onClick={() => editor.chain().focus().undo().run()}
      />
      {keywords && (
        <Button variant="quiet" icon={<Braces />} {...opener('keyword')}>
          Keyword
        </Button>
      )}
    </Toolbar>
  );
}

import { Image } from '@tiptap/extension-image';
import { Link } from '@tiptap/extension-link';
import { OrderedList } from '@tiptap/extension-list';
import type { Extensions } from '@tiptap/react';
import { StarterKit } from '@tiptap/starter-kit';
import { isLinkAddress } from './link-address';

/** Cut down to the tags and attributes that the server keeps, so that what is seen is what is saved. */
export const TEXT_ONLY: Extensions = [
  StarterKit.configure({
    heading: { levels: [2, 3, 4] },
    codeBlock: { languageClassPrefix: null },
    link: false,
    orderedList: false,
    trailingNode: false,
  }),
  OrderedList.extend({
    addAttributes: () => ({
      start: { default: 1, parseHTML: (list) => Number(list.getAttribute('start')) || 1 },
    }),
  }),
  Link.extend({ addAttributes: () => ({ href: { default: null } }) }).configure({
    openOnClick: false,
    autolink: false,
    HTMLAttributes: { target: null, rel: null },
    isAllowedUri: isLinkAddress,
  }),
];

export const WITH_IMAGES: Extensions = [
  ...TEXT_ONLY,
  Image.extend({
    addAttributes: () => ({ src: { default: null }, alt: { default: '' } }),
    parseHTML: () => [{ tag: 'img[src^="/api/files/"]' }],
    addInputRules: () => [],
  }),
];

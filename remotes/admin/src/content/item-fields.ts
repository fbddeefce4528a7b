import type { EditableContent } from '@brushwork/contracts/api/content';
import { CONTENT_LIMITS, canHide, normalKey } from '@brushwork/contracts/content-categories';
import type { FormItem } from '../kit/form/field-list';
import {
  type Control,
  checkbox,
  longText,
  type Option,
  optionalText,
  select,
  text,
} from '../kit/form/fields';
import { richText } from '../kit/rich-text/rich-text-field';
import { image } from '../kit/upload/image-field';
import type { Category } from './open-category';

export type ItemValues = Pick<
  EditableContent,
  | 'key'
  | 'group'
  | 'title'
  | 'summary'
  | 'content'
  | 'image_file_id'
  | 'hidden'
  | 'email_subject'
  | 'email_image_file_id'
  | 'email_image_caption'
> & { new_group: string };

export const BLANK_ITEM: ItemValues = {
  key: '',
  group: null,
  new_group: '',
  title: '',
  summary: '',
  content: '',
  image_file_id: null,
  hidden: false,
  email_subject: null,
  email_image_file_id: null,
  email_image_caption: '',
};

const line = text({ maxLength: CONTENT_LIMITS.titleLength });
const name = text({ maxLength: CONTENT_LIMITS.keyLength });
const key: Control<string> = ({ onChange, ...field }) =>
  name({ ...field, onChange: (typed) => onChange(normalKey(typed)) });

const TIP_MAIL: FormItem<ItemValues>[] = [
  { heading: 'Morning email', hint: 'It holds the title and the summary, and links to the tip.' },
  {
    name: 'email_subject',
    label: 'Email subject',
    hint: 'Left empty, it is the title.',
    control: optionalText({ maxLength: CONTENT_LIMITS.titleLength }),
  },
  {
    name: 'email_image_file_id',
    label: 'Email image',
    hint: "Without one, the email shows the tip's picture.",
    control: image(),
  },
  { name: 'email_image_caption', label: 'Image caption', control: line },
];

function groupFields(
  { groups }: Category,
  options: readonly Option<string>[],
): FormItem<ItemValues>[] {
  if (!groups) return [];
  const control = select<string | null>([{ value: null, label: 'None' }, ...options]);
  if (groups === 'activity_categories') return [{ name: 'group', label: 'Category', control }];
  return [
    { name: 'group', label: 'Group', control, half: true, alsoSets: () => ({ new_group: '' }) },
    {
      name: 'new_group',
      label: 'Or a new group',
      control: name,
      half: true,
      alsoSets: () => ({ group: null }),
    },
  ];
}

/** Only the parts that the category shows. `item` is undefined for a new one. */
export function itemFields(
  category: Category,
  groups: readonly Option<string>[],
  item: EditableContent | undefined,
): FormItem<ItemValues>[] {
  const { title, summary, content, image: picture } = category.parts;
  return [
    { name: 'title', label: title, required: true, control: line },
    ...groupFields(category, groups),
    !!summary && {
      name: 'summary',
      label: summary,
      control: longText({ rows: 3, maxLength: CONTENT_LIMITS.summaryLength }),
    },
    !!content && {
      name: 'content',
      label: content,
      control: richText({ keywords: true, images: category.key !== 'emails' }),
    },
    !!picture && { name: 'image_file_id', label: picture, control: image() },
    !category.keys && {
      name: 'key',
      label: 'Key',
      hint: item
        ? 'Names this item in the API.'
        : 'Names this item in the API. Left empty, it is made for you.',
      disabled: Boolean(item),
      control: key,
    },
    canHide(category, item?.key ?? '') && {
      name: 'hidden',
      label: 'Hidden from participants',
      control: checkbox,
    },
    ...(category.key === 'tips' ? TIP_MAIL : []),
  ];
}

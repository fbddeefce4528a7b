import MarkdownIt from 'markdown-it';
import { sanitise } from '../content/html';
import { summarise } from '../library/summary';

// Typed HTML shows as text. Headings would break the page's outline, images would load from
// elsewhere, and a line that looks like a link's definition would vanish.
const markdown = new MarkdownIt({ html: false, breaks: true, linkify: true }).disable([
  'heading',
  'lheading',
  'image',
  'reference',
]);

export function renderMarkdown(text: string): string {
  return sanitise(markdown.render(text));
}

/** The first words as plain text, for a notification or a mail. */
export function excerptOf(text: string): string {
  const words = markdown.parse(text, {}).map(({ children, content }) => {
    const parts = children?.map((child) => (child.type.endsWith('break') ? ' ' : child.content));
    return parts?.join('') ?? content;
  });
  return summarise(words.join(' ').replace(/\s+/g, ' ').trim());
}

import { compile } from 'html-to-text';
import { escapeHtml } from '../content/html';
import { promotionOrigin } from '../promotions/hosts';
import type { PromotionRecord } from '../promotions/queries';
import { themeOf } from '../promotions/themes';

export interface MailLink {
  label: string;
  url: string;
}

/** A message as plain data. All but `html` is escaped, so people's own words are safe in it. */
export interface MailContent {
  subject: string;
  heading: string;
  /** Under the heading. `url` is a path on the promotion's site that needs no sign-in. */
  image?: { url: string; caption: string };
  /** An editor's rich text, already sanitised. It goes before the paragraphs. */
  html?: string;
  paragraphs: string[];
  action?: MailLink;
  /** In place of one action, several to choose from. */
  choices?: MailLink[];
  /** Small print under the message. */
  footnote?: string;
  footerLinks?: MailLink[];
}

const SANS = 'font-family:Helvetica,Arial,sans-serif';
const SERIF = 'font-family:Georgia,serif;font-weight:normal';

const paragraph = (text: string): string =>
  `<p style="margin:0 0 16px">${escapeHtml(text).replaceAll('\n', '<br>')}</p>`;

const anchor = ({ label, url }: MailLink, style: string): string =>
  `<a href="${escapeHtml(url)}" style="${style}">${escapeHtml(label)}</a>`;

const figure = ({ url, caption }: NonNullable<MailContent['image']>): string =>
  `<p style="margin:0 0 16px;font-size:13px;color:#5f564e"><img src="${escapeHtml(url)}" alt="" style="display:block;width:100%;margin-bottom:6px;border-radius:8px">${escapeHtml(caption)}</p>`;

const plainTextOf = compile({
  wordwrap: false,
  selectors: [
    { selector: 'img', format: 'skip' },
    { selector: 'a', options: { hideLinkHrefIfSameAsText: true } },
  ],
});

/** A mail program has no site to resolve a path against. */
function onSite(content: MailContent, origin: string): MailContent {
  const { image, html } = content;
  return {
    ...content,
    image: image && { ...image, url: origin + image.url },
    html: html
      ?.replace(/(<(?:a|img)\b[^>]*? (?:href|src)=")\//g, `$1${origin}/`)
      .replaceAll('<img ', '<img style="max-width:100%" '),
  };
}

function asHtml(content: MailContent, sender: string, accent: string): string {
  const { subject, heading, image, html = '', paragraphs, action } = content;
  const { footnote, footerLinks = [] } = content;
  const button = `display:inline-block;padding:12px 24px;border-radius:24px;background:${accent};color:#fff;font-weight:bold;text-decoration:none`;
  return `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escapeHtml(subject)}</title></head>
<body style="margin:0;padding:24px 12px;background:#f7f2e9;color:#2a2420;${SANS};font-size:16px;line-height:1.5">
<div style="max-width:560px;margin:0 auto">
<p style="margin:0 0 12px;${SERIF};font-size:20px;color:${accent}">${escapeHtml(sender)}</p>
<div style="padding:28px 24px;border-radius:12px;background:#fffdf9">
<h1 style="margin:0 0 16px;${SERIF};font-size:26px;line-height:1.2">${escapeHtml(heading)}</h1>
${image ? figure(image) : ''}${html}
${paragraphs.map(paragraph).join('\n')}
${action ? anchor(action, button) : ''}
${(content.choices ?? []).map((link) => `<p>${anchor(link, button)}</p>`).join('\n')}
</div>
<div style="padding:16px 4px;font-size:13px;color:#5f564e">
${footnote ? paragraph(footnote) : ''}
${footerLinks.map((link) => anchor(link, 'color:#5f564e')).join(' &middot; ')}
</div>
</div>
</body>
</html>`;
}

function asText(content: MailContent): string {
  const { heading, paragraphs, action, choices = [], footnote, footerLinks = [] } = content;
  const line = ({ label, url }: MailLink): string => `${label}: ${url}`;
  const parts = [
    heading,
    content.html && plainTextOf(content.html),
    ...paragraphs,
    action && line(action),
    ...choices.map(line),
    footnote,
    ...footerLinks.map(line),
  ];
  return parts.filter(Boolean).join('\n\n');
}

export function renderMail(
  written: MailContent,
  promotion: PromotionRecord | null,
): { subject: string; text: string; html: string } {
  const content = promotion ? onSite(written, promotionOrigin(promotion)) : written;
  const { accent } = themeOf(promotion ?? { theme: 'gallery' });
  return {
    subject: content.subject.replace(/\s+/g, ' ').trim(),
    text: asText(content),
    html: asHtml(content, promotion?.program_name ?? 'Brushwork', accent),
  };
}

import { contentIn } from '../content/content';
import { fillText } from '../content/keywords';
import type { ContentRecord } from '../content/tables';
import { imageOf } from '../files/addresses';
import { transaction } from '../platform/database/database';
import { notFound } from '../platform/errors';
import { deedDone } from '../users/deeds';
import { type Member, todayFor, type Viewer } from '../users/member';
import { dueOn, releasedTo } from './schedule';

export interface TipRecord extends ContentRecord {
  /** The program day that it belongs to, from 1. */
  days_from_start: number;
}

/** A tip in plain text with its merge tags filled in, for mail and for links to it. */
export interface TipOutline {
  id: number;
  title: string;
  emailSubject: string;
  summary: string;
  emailImage?: { url: string; caption: string };
  /** Its page, on the promotion's site. */
  path: string;
}

/** The tips that a viewer may see today, oldest first. */
export async function releasedTips(viewer: Viewer): Promise<TipRecord[]> {
  const tips = await contentIn(viewer.promotion.id, 'tips');
  return releasedTo(tips, viewer).map((tip, index) => ({
    ...tip,
    days_from_start: index + 1,
  }));
}

export async function releasedTip(viewer: Viewer, id: number): Promise<TipRecord> {
  const tip = (await releasedTips(viewer)).find((candidate) => candidate.id === id);
  if (!tip) throw notFound('Tip');
  return tip;
}

export async function todaysTip(viewer: Viewer): Promise<TipRecord | undefined> {
  return dueOn(await releasedTips(viewer), viewer.promotion, todayFor(viewer));
}

export function outlineTip(tip: TipRecord, viewer: Viewer): TipOutline {
  const image = imageOf(tip.email_image_file_id ?? tip.image_file_id);
  const caption = fillText(tip.email_image_caption, viewer);
  return {
    id: tip.id,
    title: fillText(tip.title, viewer),
    emailSubject: fillText(tip.email_subject || tip.title, viewer),
    summary: fillText(tip.summary, viewer),
    emailImage: image ? { ...image, caption } : undefined,
    path: `/tip/${tip.id}`,
  };
}

/** The tip for the viewer's own today. Undefined only if the promotion has no tips. */
export async function tipOfTheDay(viewer: Viewer): Promise<TipOutline | undefined> {
  const tip = await todaysTip(viewer);
  return tip && outlineTip(tip, viewer);
}

export function countTipShared(member: Member, tipId: number): Promise<void> {
  return transaction(() => deedDone.emit({ member, kind: 'tips_shared', subject: tipId }));
}

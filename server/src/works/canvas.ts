import type { WorkChanges } from '@brushwork/contracts/api/works';
import type { Aspect } from '@brushwork/contracts/painting';
import {
  framesOf,
  isUnlocked,
  type OfferedStyle,
  picturesOf,
  stylesOf,
} from '../art-supplies/supplies';
import { ownUpload } from '../files/files';
import { findPainting, type PaintingInputs, requestPainting } from '../paintings/paintings';
import type { PaintingRecord } from '../paintings/tables';
import { conflict, invalid } from '../platform/errors';
import { type RateLimit, spend } from '../platform/rate-limit';
import type { Member } from '../users/member';
import { saveWork } from './progress';
import type { WorkRecord } from './tables';

/** Everybody starts from one seed, so a library picture is painted once for each style. */
export const FIRST_SEED = 1;

const PAINTINGS: RateLimit = {
  name: 'painting',
  max: 60,
  windowMinutes: 60,
  message: 'You have started a lot of paintings.',
};

async function paintingOf(work: WorkRecord): Promise<PaintingRecord | undefined> {
  return work.painting_id ? findPainting(work.painting_id) : undefined;
}

async function startPainting({ user }: Member, inputs: PaintingInputs): Promise<string> {
  await spend(PAINTINGS, user.id);
  return requestPainting(inputs);
}

async function chosenSource(
  { user, promotion }: Member,
  { works_image_id, file_id }: WorkChanges,
): Promise<{ fileId: string; pictureId: number | null } | undefined> {
  if (works_image_id && file_id) throw invalid('Choose a library picture or a photo, not both.');
  if (file_id)
    return { fileId: (await ownUpload(user.id, file_id, 'file_id')).id, pictureId: null };
  if (!works_image_id) return undefined;

  const picture = (await picturesOf(promotion)).find(({ id }) => id === works_image_id);
  if (!picture) throw invalid('That picture is not in the library.', 'works_image_id');
  return { fileId: picture.file_id, pictureId: picture.id };
}

async function chosenStyle(member: Member, styleId: number | null): Promise<OfferedStyle> {
  const style = (await stylesOf(member.promotion.id)).find(({ id }) => id === styleId);
  if (!style) throw invalid('Choose one of the styles.', 'style_id');
  if (!isUnlocked(style, member)) {
    throw invalid(`${style.name} unlocks in week ${style.week}.`, 'style_id');
  }
  return style;
}

/** Sets a work's picture, shape or style, keeping whichever are not given, and has it painted. */
export async function choosePicture(
  member: Member,
  work: WorkRecord,
  changes: WorkChanges,
): Promise<WorkRecord> {
  const before = await paintingOf(work);
  const source =
    (await chosenSource(member, changes)) ??
    (before && { fileId: before.source_file_id, pictureId: work.works_image_id });
  if (!source) throw invalid('Choose a picture.', 'works_image_id');
  const style = await chosenStyle(member, changes.style_id ?? work.style_id);
  const aspect = changes.aspect ?? before?.aspect ?? 'square';

  const isSame = source.fileId === before?.source_file_id && aspect === before.aspect;
  if (isSame && style.id === work.style_id) return work;
  if (work.completed_on) throw conflict("A finished work's picture and style can't be changed.");
  if (aspect !== 'square' && !member.promotion.flags.all_crop_sizes) {
    throw invalid('Canvases are square in this program.', 'aspect');
  }

  const { renderer, settings } = style;
  const inputs = { source_file_id: source.fileId, aspect, renderer, settings, seed: FIRST_SEED };
  return saveWork(work.id, {
    painting_id: await startPainting(member, inputs),
    works_image_id: source.pictureId,
    style_id: style.id,
  });
}

/** Hangs a work in the given frame. Without one, it keeps its own or takes the first that fits. */
export async function chooseFrame(
  { promotion }: Member,
  work: WorkRecord,
  frameId: number | undefined,
): Promise<WorkRecord> {
  const aspect: Aspect = (await paintingOf(work))?.aspect ?? 'square';
  const fitting = (await framesOf(promotion.id)).filter(
    ({ category }) => (category ?? aspect) === aspect,
  );
  const frame = fitting.find(({ id }) => id === (frameId ?? work.frame_id));
  if (frameId && !frame) throw invalid('Choose one of the frames.', 'frame_id');
  return saveWork(work.id, { frame_id: (frame ?? fitting[0])?.id ?? null });
}

/** Paints the same picture afresh from the next seed. Asking again while it paints does nothing. */
export async function repaint(member: Member, work: WorkRecord): Promise<void> {
  const painting = await paintingOf(work);
  if (!painting) throw conflict('This work has no picture yet.');
  if (painting.status === 'painting') return;

  const { source_file_id, aspect, renderer, settings, seed } = painting;
  const inputs = { source_file_id, aspect, renderer, settings, seed: seed + 1 };
  await saveWork(work.id, { painting_id: await startPainting(member, inputs) });
}

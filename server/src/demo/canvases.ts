import { framesOf, isUnlocked, picturesOf, stylesOf } from '../art-supplies/supplies';
import type { Member } from '../users/member';
import { changeWork } from '../works/change-work';
import type { Dice } from './dice';

export interface Canvas {
  workId: number;
  pictureName: string;
}

const CAPTIONS: readonly [title: string, description: string][] = [
  ['Somewhere I would rather be', 'Mostly earned on lunchtime walks.'],
  ['Ten quiet minutes', 'I did the breathing one nearly every day.'],
  ['For my dad', 'He would have liked this view.'],
  ['Between shifts', 'Painted a little at a time, at both ends of the night.'],
  ['Worth the detour', ''],
  ['The long way home', 'Took the stairs more often than I have in years.'],
  ['Out of office', ''],
  ['A good week', 'Three thank-you notes went into this one.'],
  ['Room to breathe', ''],
  ['Slowly does it', 'I missed a few days and it waited for me.'],
];

/**
 * Each picture is used in one of the early styles, and a few in a later one too. That gives the
 * gallery variety while the first start has only some thirty paintings to make.
 */
const EARLY_STYLES = [0, 1, 0, 2, 1];
const LATE_STYLES = [3, 4, 5, 6, 7];

export async function startCanvas(member: Member, workId: number, dice: Dice): Promise<Canvas> {
  const pictures = await picturesOf(member.promotion);
  const styles = await stylesOf(member.promotion.id);
  const pairs = pictures.flatMap((picture, index) => {
    const late = index % 3 === 0 ? LATE_STYLES[(index / 3) % LATE_STYLES.length] : undefined;
    return [EARLY_STYLES[index % EARLY_STYLES.length], late].flatMap((position) => {
      const style = position === undefined ? undefined : styles[position];
      return style && isUnlocked(style, member) ? [{ picture, style }] : [];
    });
  });

  // People reach for the styles that have just unlocked.
  const newest = Math.max(...pairs.map(({ style }) => style.week));
  const recent = pairs.filter((pair) => pair.style.week >= newest - 1);
  // In turn, not at random, so that the same painting seldom hangs beside itself.
  const { picture, style } = recent[workId % recent.length] ?? dice.pick(pairs);
  const frame = dice.pick(await framesOf(member.promotion.id));
  await changeWork(member, workId, {
    works_image_id: picture.id,
    style_id: style.id,
    frame_id: frame.id,
  });
  return { workId, pictureName: picture.name };
}

export async function finishCanvas(member: Member, canvas: Canvas, dice: Dice): Promise<void> {
  const caption = dice.chance(0.35) ? CAPTIONS[canvas.workId % CAPTIONS.length] : undefined;
  const [title, description] = caption ?? [canvas.pictureName, ''];
  await changeWork(member, canvas.workId, { title, description, public_gallery: dice.chance(0.7) });
}

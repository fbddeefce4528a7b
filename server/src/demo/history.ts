import type { FeelsValue } from '@brushwork/contracts/api/entries';
import { SEGMENTS_PER_WORK } from '@brushwork/contracts/painting';
import { activitiesUpTo } from '../activities/catalogue';
import type { ActivityRecord } from '../activities/tables';
import { addDays, type Day } from '../calendar/days';
import { logActivity, saveNote } from '../entries/logging';
import { scoreOf } from '../points/ledger';
import { type Member, weekFor } from '../users/member';
import { changeWork } from '../works/change-work';
import { currentWork } from '../works/progress';
import { onDay, passQuiz } from './acting';
import { type Canvas, finishCanvas, startCanvas } from './canvases';
import type { Character } from './cast';
import type { Dice } from './dice';

const FEELINGS: readonly FeelsValue[] = [1, 1, 1, 1, 1, 1, 0, 0, 0, -1];

const NOTES = [
  'Did this on the bus. Easier than I expected.',
  'Hectic morning, so I kept it short.',
  'Worth repeating before the Monday meeting.',
  'Tried it with my daughter, who wants to do it again tomorrow.',
];

/** A character part of the way through the program. */
interface Player {
  member: Member;
  character: Character;
  dice: Dice;
  passed: ActivityRecord[];
  canvas?: Canvas;
}

/** Finalises a work that has just been finished, and puts a picture on the next. */
async function keepPainting(player: Player): Promise<void> {
  const { member, dice, canvas } = player;
  const { id } = await currentWork(member);
  if (id === canvas?.workId) return;
  if (canvas) await finishCanvas(member, canvas, dice);
  player.canvas = await startCanvas(member, id, dice);
}

async function hasStopped({ member, character }: Player): Promise<boolean> {
  return (
    character.stopsAt !== undefined &&
    (await scoreOf(member.user.id)).total_points >= character.stopsAt
  );
}

async function takeQuizzes(player: Player): Promise<void> {
  const { member, dice, passed } = player;
  const week = weekFor(member);
  const open = (await activitiesUpTo(member.promotion.id, week)).filter(
    ({ id }) => !passed.some((activity) => activity.id === id),
  );
  // Most people try several in their first days, then one or two of each week's new ones.
  const wanted = Math.min(3, 3 + 2 * week - passed.length);
  for (const activity of dice.shuffle(open).slice(0, Math.max(0, wanted))) {
    await passQuiz(member, activity);
    passed.push(activity);
  }
}

async function playDay(player: Player, day: Day): Promise<void> {
  const { member, character, dice } = player;
  await takeQuizzes(player);
  const count = dice.chance(character.keenness * 0.7) ? 2 : 1;
  for (const activity of dice.shuffle(player.passed).slice(0, count)) {
    await keepPainting(player);
    await logActivity(member, { day, activityId: activity.id }, dice.pick(FEELINGS));
  }
  await keepPainting(player);
  if (dice.chance(0.08)) await saveNote(member, day, dice.pick(NOTES));
}

/** Lives a character's days up to `lastDay`, through the same functions that the API calls. */
export async function playProgram(
  member: Member,
  character: Character,
  lastDay: Day,
  dice: Dice,
): Promise<void> {
  const player: Player = { member, character, dice, passed: [] };
  for (let day = member.promotion.starts_on; day <= lastDay; day = addDays(day, 1)) {
    const mustPlay = character.stopsAt !== undefined && player.passed.length === 0;
    if (!(mustPlay || dice.chance(character.keenness)) || (await hasStopped(player))) continue;
    const time = `${dice.pick(['07', '08', '12', '13', '17', '20'])}:${dice.pick(['05', '20', '35', '50'])}`;
    await onDay(member, day, time, () => playDay(player, day));
  }
  if (player.canvas)
    await changeWork(member, player.canvas.workId, { segments_revealed: SEGMENTS_PER_WORK });
}

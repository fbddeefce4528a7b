import { db } from '../../platform/database/database';
import { defaultPromotion } from '../../promotions/queries';
import { surveyItems, surveys } from '../../surveys/tables';

const ITEMS = [
  'I start most days with enough energy for what is ahead.',
  'I notice small good things as they happen.',
  'When a day goes badly, I find my footing again.',
  'There is someone I can talk to when I need to.',
  'I make time to move in ways that I enjoy.',
  'I can give one thing my full attention.',
  'I can put work down when the day is over.',
  'I have something to look forward to.',
];

export async function installSurvey(): Promise<void> {
  const { id: promotion_id } = await defaultPromotion();
  await db().insert(surveys).values({
    promotion_id,
    name: 'Well-being Check',
    introduction: 'Think of the last two weeks. How far do you agree with each statement?',
  });
  await db()
    .insert(surveyItems)
    .values(ITEMS.map((text, index) => ({ promotion_id, text, sequence: index + 1 })));
}

import { CONNECTION } from './connection';
import { GRATITUDE } from './gratitude';
import { MINDFULNESS } from './mindfulness';
import { MOVEMENT } from './movement';
import { OPTIMISM } from './optimism';
import type { StarterActivityCategory } from './starter-activity';

export type { StarterActivityCategory } from './starter-activity';

export const STARTER_ACTIVITY_CATEGORIES: readonly StarterActivityCategory[] = [
  {
    key: 'optimism',
    name: 'Optimism',
    description: 'See what could go right, and find the next thing you can do about it.',
    activities: OPTIMISM,
  },
  {
    key: 'mindfulness',
    name: 'Mindfulness',
    description: 'Give a few minutes of full attention to where you already are.',
    activities: MINDFULNESS,
  },
  {
    key: 'gratitude',
    name: 'Gratitude',
    description: 'Notice what is good in an ordinary day, and who had a hand in it.',
    activities: GRATITUDE,
  },
  {
    key: 'connection',
    name: 'Connection',
    description: 'Keep up with the people around you, one small exchange at a time.',
    activities: CONNECTION,
  },
  {
    key: 'movement',
    name: 'Movement',
    description: 'Move in ways that suit your body and your day, seated or standing.',
    activities: MOVEMENT,
  },
];

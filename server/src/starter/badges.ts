import type { BadgeCategory, BadgeMetal } from '@brushwork/contracts/badges';

export interface StarterBadge {
  name: string;
  description: string;
  metal: BadgeMetal;
  goal: number;
  goal2?: number;
  hide_until_earned?: true;
}

/** Descriptions name no numbers, so they stay true when an editor changes a goal. */
export const STARTER_BADGES: Record<BadgeCategory, readonly StarterBadge[]> = {
  days_logged: [
    {
      name: 'First Stroke',
      description: 'Every painting starts with one mark.',
      metal: 'bronze',
      goal: 1,
    },
    {
      name: 'Wet Paint',
      description: 'You keep coming back, and it is starting to show.',
      metal: 'bronze',
      goal: 5,
    },
    {
      name: 'Steady Hand',
      description: 'What began as an effort is turning into a habit.',
      metal: 'silver',
      goal: 15,
      goal2: 20,
    },
    {
      name: 'Daily Practice',
      description: 'Day after day, you made a little time for yourself.',
      metal: 'gold',
      goal: 30,
      goal2: 40,
    },
    {
      name: 'Never a Dry Brush',
      description: 'Not one day of the program went by without you.',
      metal: 'gold',
      goal: 42,
      goal2: 56,
      hide_until_earned: true,
    },
  ],
  displayed_art: [
    {
      name: 'Opening Night',
      description: 'Your work is on the wall for all to see.',
      metal: 'bronze',
      goal: 1,
    },
    {
      name: 'Regular Exhibitor',
      description: 'People are beginning to know your style.',
      metal: 'silver',
      goal: 3,
    },
    {
      name: 'Retrospective',
      description: 'Enough paintings to fill a room of your own.',
      metal: 'gold',
      goal: 5,
      goal2: 6,
    },
  ],
  survey: [
    {
      name: 'Self-Portrait',
      description: 'You stopped to look at how things are.',
      metal: 'bronze',
      goal: 1,
    },
    {
      name: 'Second Sitting',
      description: 'You looked again, to see what has changed.',
      metal: 'gold',
      goal: 2,
    },
  ],
  evaluation: [
    {
      name: 'Art Critic',
      description: 'Your honest review makes the next program better.',
      metal: 'silver',
      goal: 1,
    },
  ],
  recipes_rated: [
    {
      name: 'Still Life',
      description: 'You tried a dish and said what you thought.',
      metal: 'bronze',
      goal: 1,
    },
    {
      name: 'Fine Palate',
      description: 'Your ratings help colleagues decide what is for dinner.',
      metal: 'gold',
      goal: 6,
      goal2: 8,
    },
  ],
  tips_shared: [
    {
      name: 'Postcard',
      description: 'You found something worth passing on.',
      metal: 'bronze',
      goal: 1,
    },
    {
      name: 'Gallery Guide',
      description: 'You know just who would like to see this.',
      metal: 'gold',
      goal: 5,
      goal2: 7,
    },
  ],
  buddies_added: [
    {
      name: 'Studio Mate',
      description: 'The work goes better with company.',
      metal: 'bronze',
      goal: 1,
    },
    {
      name: "Artists' Circle",
      description: 'Every movement began as a few people who got on.',
      metal: 'gold',
      goal: 5,
    },
  ],
  sent_gift_points: [
    {
      name: 'Patron',
      description: "You put your bonus towards someone else's canvas.",
      metal: 'silver',
      goal: 1,
    },
    {
      name: 'Benefactor',
      description: 'Several paintings owe something to you.',
      metal: 'gold',
      goal: 3,
      goal2: 4,
    },
  ],
  wall_posts_created: [
    {
      name: 'Guest Book',
      description: 'You left a few words for everyone.',
      metal: 'bronze',
      goal: 1,
    },
    {
      name: 'Salon Host',
      description: 'You keep the conversation going.',
      metal: 'gold',
      goal: 10,
      goal2: 12,
    },
  ],
  wall_posts_tags: [
    {
      name: 'Credit Line',
      description: 'You named the people who were part of the picture.',
      metal: 'silver',
      goal: 3,
    },
  ],
  custom: [
    {
      name: "Curator's Choice",
      description: 'The people who run the program picked you out.',
      metal: 'gold',
      goal: 1,
      hide_until_earned: true,
    },
  ],
};

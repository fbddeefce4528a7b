import { type StarterTip, tipContent } from './starter-tip';

export const WEEK_6: readonly StarterTip[] = [
  {
    key: 'once-you-wished',
    title: 'Once You Wished for This',
    summary: 'Some of today’s ordinary was yesterday’s ambition.',
    category: 'gratitude',
    emailSubject: 'Something you used to hope for',
    content: tipContent(
      [
        'Your own front door key. A job that you know how to do. A child who finally sleeps. Things we longed for become the floor we stand on, and we look at the next shelf up.',
        'There is nothing wrong with wanting more. It is just worth collecting the pleasure of what has already arrived.',
      ],
      'Think of yourself ten years ago. Find one thing in today that would delight that person.',
    ),
  },
  {
    key: 'small-repairs',
    title: 'Small Repairs',
    summary: 'Mend a little rift while it is still little.',
    category: 'connection',
    emailSubject: '“I was short with you earlier”',
    content: tipContent(
      [
        'Everyone snaps sometimes, or forgets, or talks over someone. Good working friendships have as many of these moments as any others. They just get mended sooner.',
        'A repair is brief. Say what you did, say sorry, and leave off the part that begins with “but”. The other person may need time, and that is theirs to take.',
      ],
      'If a moment has been nagging at you, give it two sentences.',
    ),
  },
  {
    key: 'what-if-it-works',
    title: 'What If It Goes Well?',
    summary: 'Give the good outcome a turn as well.',
    category: 'optimism',
    emailSubject: 'Rehearse the other ending',
    content: tipContent(
      [
        'Before a difficult conversation, most of us rehearse the disaster in some detail. It is only fair to audition the alternatives.',
        'Picture the worst that could plausibly happen, then the best, then the most likely. The last is usually rather dull and quite manageable, and it is the one worth preparing for.',
      ],
      'Take one thing that you are dreading and write all three endings, a line each.',
    ),
  },
  {
    key: 'bring-someone',
    title: 'Bring Someone Along',
    summary: 'An arrangement gets you out when a resolution won’t.',
    category: 'movement',
    emailSubject: 'It’s easier with company',
    content: tipContent(
      [
        'It is easy to let yourself off and harder to leave a friend waiting at the corner. Company also makes the time pass.',
        'You needn’t share a pace or even a town. Two people can set off at the same moment with a phone call between them, one round a park and one round the kitchen.',
      ],
      'Ask someone to join you for ten minutes of moving, and name the time.',
    ),
  },
  {
    key: 'one-clear-surface',
    title: 'One Clear Surface',
    summary: 'Give your eyes somewhere to rest.',
    category: 'mindfulness',
    emailSubject: 'Tidy a space the size of a tray',
    content: tipContent(
      [
        'Every object left out is a small reminder: pay me, read me, put me back. You may not be able to quiet a whole room, but you can quiet a corner.',
        'Choose a bedside table, a locker shelf or the passenger seat. Clear it slowly, wipe it, and put back only what you use or like to see.',
      ],
      'Clear one small surface, and leave one pleasing thing on it.',
    ),
  },
  {
    key: 'who-taught-you',
    title: 'Who Taught You That?',
    summary: 'Your skills have other people’s fingerprints on them.',
    category: 'gratitude',
    emailSubject: 'The people in your hands',
    content: tipContent(
      [
        'The way you coil a cable, calm a caller or check a figure came from somewhere. Someone stood next to you while you did it badly, and was patient.',
        'After enough years it feels like plain common sense, and the teacher drops out of the story. Putting them back is a pleasure for you both.',
      ],
      'When you use a skill, name who gave it to you. Tell them if you can.',
    ),
  },
  {
    key: 'keep-one-thing',
    title: 'Choose a Keeper',
    summary: 'One habit that lasts is worth more than ten that you tried.',
    category: 'optimism',
    emailSubject: 'Which one would you miss?',
    content: tipContent(
      [
        'By now you have sampled a fair number of small practices. Some were not for you. One or two may have started to happen without being asked.',
        'Those are the keepers, and they may not be the most impressive ones. A good test is whether you would do it on a day when nobody was counting.',
      ],
      'Finish the sentence “Even without the points, I would still…”',
    ),
  },
];

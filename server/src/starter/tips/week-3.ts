import { type StarterTip, tipContent } from './starter-tip';

export const WEEK_3: readonly StarterTip[] = [
  {
    key: 'always-and-never',
    title: 'Always, Never and Today',
    summary: 'Keep a setback to its actual size.',
    category: 'optimism',
    emailSubject: 'Watch out for two small words',
    content: tipContent(
      [
        '“I always mess this up.” “Nobody ever listens.” After a bad moment, words like these stretch one event over the whole of your life.',
        'Put the time and place back in. “I rushed that form this morning” is less dramatic and more accurate, and unlike “always” it suggests what to do next.',
      ],
      'When you hear yourself say “always” or “never”, say the sentence again with “today”.',
    ),
  },
  {
    key: 'old-faithful',
    title: 'Old Faithful',
    summary: 'Appreciate something that has served you for years.',
    category: 'gratitude',
    emailSubject: 'In praise of your oldest mug',
    content: tipContent(
      [
        'New things get a week of admiration and then turn invisible. Somewhere near you is a pan, a jacket or a screwdriver that has been doing its job for a decade.',
        'Think about where it came from and what it has seen you through. Looking after a thing is a practical way of being glad of it.',
      ],
      'Clean, sharpen, oil or mend one thing that you would hate to replace.',
    ),
  },
  {
    key: 'help-or-an-ear',
    title: 'Help, or an Ear?',
    summary: 'Find out which kind of listening is wanted.',
    category: 'connection',
    emailSubject: 'One question before you give advice',
    content: tipContent(
      [
        'Someone tells you about a rotten day and you see the solution at once. You offer it, and somehow they look more tired than before.',
        'Often people know what to do and want company first. Sometimes they really do want the answer. You needn’t guess.',
      ],
      'Ask, “Would ideas help, or do you want to get it off your chest?” Then do the one they pick.',
    ),
  },
  {
    key: 'it-all-counts',
    title: 'It All Counts',
    summary: 'Carrying, sweeping and playing are movement too.',
    category: 'movement',
    emailSubject: 'No special clothes required',
    content: tipContent(
      [
        'Exercise has acquired a uniform and a membership fee, but your muscles don’t know that. They can’t tell a rowing machine from a rake.',
        'Hanging out washing, pushing your own wheels up a ramp and getting a toddler into a coat are all the real thing. Seeing them that way can turn a chore into something you are doing for yourself.',
      ],
      'Put on some music and do one household job with a bit of swing.',
    ),
  },
  {
    key: 'one-less-ping',
    title: 'One Less Ping',
    summary: 'Choose which things may tap you on the shoulder.',
    category: 'mindfulness',
    emailSubject: 'Who gets to interrupt you?',
    content: tipContent(
      [
        'You wouldn’t let a shoe shop ring your doorbell at dinner, yet it may well be allowed to buzz in your pocket. Most alerts were switched on by someone other than you.',
        'Keep the ones from people who might need you. The others will still be there when you choose to look.',
      ],
      'The next time an alert isn’t worth the glance, take ten seconds to turn that kind off.',
    ),
  },
  {
    key: 'the-done-list',
    title: 'The Done List',
    summary: 'Write down what you did, including all that wasn’t planned.',
    category: 'optimism',
    emailSubject: 'Where did the day go?',
    content: tipContent(
      [
        'Some days end with nothing crossed off, though you never stopped. The list simply didn’t know about the new starter’s questions, the jammed printer or the upset customer.',
        'A done list records the day that really happened. It often shows that the interruptions were the most useful thing you did.',
      ],
      'Before you finish, write down five things you dealt with. Be sure to count the ones that involved people.',
    ),
  },
  {
    key: 'pull-up-a-chair',
    title: 'Pull Up a Chair',
    summary: 'A shared table is the easiest company there is.',
    category: 'connection',
    emailSubject: 'Who eats alone?',
    content: tipContent(
      [
        'Eating together takes the strain out of conversation. There is something to do with your hands, something to talk about and a natural end.',
        'Some people treasure a quiet break, so offer lightly and take no for an answer. Others have been hoping for weeks that someone would ask.',
      ],
      'Say, “There’s room here if you’d like it,” or ring someone while you both have lunch.',
    ),
  },
];

import { type StarterTip, tipContent } from './starter-tip';

export const WEEK_2: readonly StarterTip[] = [
  {
    key: 'the-next-position',
    title: 'The Next Position',
    summary: 'Rest is whatever you haven’t been doing.',
    category: 'movement',
    emailSubject: 'Sitting all day? Standing all day?',
    content: tipContent(
      [
        'If you sit for a living, a break might mean moving about. If you spend the shift on your feet, it might mean a chair and a wall to lean on. Advice written for one job can be nonsense in another.',
        'The common thread is change. Recline, reach, turn, swap hands, or look at something far away.',
      ],
      'At each break, ask what your body has been doing for the last hour and offer it the opposite.',
    ),
  },
  {
    key: 'found-time',
    title: 'Found Time',
    summary: 'Treat one wait as a rest that you didn’t have to arrange.',
    category: 'mindfulness',
    emailSubject: 'A use for the queue',
    content: tipContent(
      [
        'The kettle, the lift, the program that is still loading: a day has many small gaps, and a phone will fill every one of them if you let it.',
        'Left empty, a gap is a moment in which nothing is required of you. You can’t make the queue go faster, so you are, briefly, off duty.',
      ],
      'Pick one wait and spend it with empty hands. See what you notice.',
    ),
  },
  {
    key: 'missed-a-day',
    title: 'If You Miss a Day',
    summary: 'Coming back is the habit that matters.',
    category: 'optimism',
    emailSubject: 'Nothing is ruined',
    content: tipContent(
      [
        'Sooner or later a child will be ill or a shift will overrun, and the day will go by without your small good thing. The gap does little harm. The thought “well, that’s that” does more.',
        'Your painting keeps every piece you have uncovered. There is nothing to make up and no need to wait for Monday.',
      ],
      'Decide on your way back in: the one easy activity that you will do after any gap.',
    ),
  },
  {
    key: 'unseen-work',
    title: 'The Work You Never See',
    summary: 'Somebody got the place ready while you were elsewhere.',
    category: 'gratitude',
    emailSubject: 'Who was here before you?',
    content: tipContent(
      [
        'The bins were emptied, the shelves were filled and the wages were run. Much of a workplace is kept going by people whose hours or rooms never overlap with yours.',
        'They tend to hear from the rest of us only when something has gone wrong. A note with a name on it can stay pinned up for years.',
      ],
      'Leave a thank-you for someone whose work you see but whose face you don’t.',
    ),
  },
  {
    key: 'a-better-question',
    title: 'Better Than “How Are You?”',
    summary: 'Smaller questions get fuller answers.',
    category: 'connection',
    emailSubject: 'A question with a real answer',
    content: tipContent(
      [
        '“How are you?” has one approved answer, and everyone knows it. It is a handshake more than a question.',
        'Narrow it and people have something to work with. “What’s keeping you busy?” will do. Better still is one that shows you remembered: “How did your son’s match go?”',
      ],
      'Ask one person about something that they mentioned last time.',
    ),
  },
  {
    key: 'find-some-sky',
    title: 'Find Some Sky',
    summary: 'Get out of doors once, however briefly.',
    category: 'movement',
    emailSubject: 'Have you been outside yet?',
    content: tipContent(
      [
        'It is quite possible to go from home to vehicle to building and back without ever being under the sky. Days like that tend to blur.',
        'Outside there is distance to look into and air that moves. A doorstep or a loading bay will do, and so will an open window. On nights, you get the stars and the dawn that everyone else sleeps through.',
      ],
      'Go out for long enough to tell which way the wind is blowing.',
    ),
  },
  {
    key: 'rest-is-not-a-prize',
    title: 'Rest Isn’t a Prize',
    summary: 'The list will never be done, so rest can’t wait for it.',
    category: 'mindfulness',
    emailSubject: 'You don’t have to finish first',
    content: tipContent(
      [
        '“I’ll stop when I’ve finished” sounds reasonable until you notice that work, laundry and messages all refill themselves.',
        'Painters leave a layer to dry before they add the next, and nobody calls that slacking. Treat rest as one of the stages of the job, with its own place in the order.',
      ],
      'Take one proper break while something is still unfinished.',
    ),
  },
];

import { type StarterTip, tipContent } from './starter-tip';

export const WEEK_8: readonly StarterTip[] = [
  {
    key: 'a-little-slower',
    title: 'A Little Slower',
    summary: 'Rushing is a feeling as much as a speed.',
    category: 'mindfulness',
    emailSubject: 'Is the hurry helping?',
    content: tipContent(
      [
        'Hurry can outlast its cause. You race to catch the bus, and two hours later you are still buttering toast as if it were about to leave.',
        'Try doing one ordinary thing a shade more slowly. It will take a few seconds longer, and you may find that you drop less and breathe more.',
      ],
      'Wash your hands, or cross a room, as though you had plenty of time.',
    ),
  },
  {
    key: 'a-jar-of-good-days',
    title: 'A Jar of Good Days',
    summary: 'Keep the evidence where you can find it.',
    category: 'gratitude',
    emailSubject: 'Save some for later',
    content: tipContent(
      [
        'Kind messages, ticket stubs and the funny thing a child said all seem unforgettable, and then they are forgotten.',
        'Give them one home: a jar, an envelope, an album on your phone. There is no need to add to it daily. It is for the evening when you can’t recall that anything ever went well.',
      ],
      'Choose the container and put the first thing in.',
    ),
  },
  {
    key: 'the-long-lost',
    title: 'It Hasn’t Been Too Long',
    summary: 'Silence is usually just busyness on both sides.',
    category: 'connection',
    emailSubject: 'That person you keep meaning to ring',
    content: tipContent(
      [
        'The longer you leave it, the better the message seems to need to be, and so it never gets sent. The other person may well be stuck in the same way.',
        'Think how you would feel if they wrote to you today. You would hardly be checking the date of their last letter.',
      ],
      'Send one line: “I was just remembering the time we…”',
    ),
  },
  {
    key: 'talk-to-yourself-kindly',
    title: 'The Voice You Work With',
    summary: 'Be the kind of supervisor that you would want.',
    category: 'optimism',
    emailSubject: 'Would you say that to a trainee?',
    content: tipContent(
      [
        'If a trainee made your latest mistake, you would probably say, “Easily done. Here’s how to catch it next time.” To yourself you may have said something shorter.',
        'The first response isn’t softer on the mistake. It is the one that contains useful information, and it leaves the person fit to carry on.',
      ],
      'After a slip, address yourself by name and say what a good teacher would.',
    ),
  },
  {
    key: 'a-wet-weather-plan',
    title: 'A Wet-Weather Plan',
    summary: 'Decide now what you will do when conditions change.',
    category: 'movement',
    emailSubject: 'For when the routine breaks',
    content: tipContent(
      [
        'Routines are built for a particular season and rota. Then the clocks change, or the heat arrives, or you move to earlies, and the habit is left behind with the old timetable.',
        'Expect it. Keep an indoor version, and treat each new schedule as a house move in which the habit has to be given a room.',
      ],
      'Look a month ahead, spot the next change and choose where your movement will go.',
    ),
  },
  {
    key: 'enough-for-today',
    title: 'Enough for Today',
    summary: 'Decide what finished looks like before you start.',
    category: 'mindfulness',
    emailSubject: 'Knowing when to put the brush down',
    content: tipContent(
      [
        'A painting can always take another stroke, and past a certain point each one makes it muddier. Much work is the same, and so is tidying, and so is worrying.',
        'If you haven’t said what enough is, you can only stop by running out. Name it beforehand and you get to arrive.',
      ],
      'Write down what would make today enough. When you get there, notice.',
    ),
  },
  {
    key: 'sign-your-work',
    title: 'Sign Your Work',
    summary: 'Take credit for the small things that you kept doing.',
    category: 'gratitude',
    emailSubject: 'Put your name in the corner',
    content: tipContent(
      [
        'A painter signs in the corner to say “I made this”. Your pictures were made from real minutes: breaths taken, messages sent, detours in the drizzle.',
        'Other people are in them too, such as whoever shared a break or answered your question. The practices are yours now, and they work just as well on any ordinary day.',
      ],
      'Show someone your painting, and tell them which part they helped with.',
    ),
  },
];

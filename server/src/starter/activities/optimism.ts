import { howTo } from './how-to';
import type { StarterActivity } from './starter-activity';

export const OPTIMISM: readonly StarterActivity[] = [
  {
    key: 'something-to-look-forward-to',
    name: 'Something to Look Forward To',
    blurb: 'Put one small pleasure into the next twenty-four hours.',
    content: howTo({
      intro:
        'Holidays are rare, but a peach at break time can be arranged by tomorrow. This takes <strong>two minutes</strong>.',
      steps: [
        'Think of something you enjoy that costs little and needs nobody’s permission.',
        'Give it a time and a place: “the crossword, on the bus home”.',
        'Write it where you will see it, and keep the appointment.',
      ],
      why: 'A pleasure you have planned is enjoyed twice, once in the waiting and once in the having. The time and place are what turn a wish into something you can look forward to.',
      variation: 'Plan it with someone else, and remind each other halfway through the day.',
    }),
    question: 'What turns a wish into something you can look forward to?',
    answers: [
      'Making it a reward for hard work',
      'Giving it a time and a place',
      'Keeping it as a surprise',
      'Saving up for something bigger',
    ],
    correctIndex: 1,
    hint: 'Think about what every appointment has in common.',
    explanation:
      '“Some time soon” is hard to picture and easy to put off. “On the bus home” is a scene you can already see, so the enjoyment starts early.',
  },
  {
    key: 'one-small-win',
    name: 'One Small Win',
    blurb: 'Name something that went well, and your part in it.',
    content: howTo({
      intro:
        'Finished jobs vanish from the list while unfinished ones stay and stare. Take <strong>three minutes</strong> at the end of your day or shift to even things up.',
      steps: [
        'Pick one thing that went well, however ordinary: a clean handover, a calm reply.',
        'Write it in a sentence.',
        'Add a second sentence that begins “It went well because I…”.',
      ],
      why: 'It is easy to put good results down to luck and bad ones down to yourself. Naming your own part is fairer, and it leaves you with something you can do again.',
      variation:
        'Say it aloud on the way home, or keep a running list on your phone to read on a flat day.',
    }),
    question: 'Why add the sentence “It went well because I…”?',
    answers: [
      'It shows you what to do again',
      'It proves that luck played no part',
      'It gives you something to tell your manager',
    ],
    correctIndex: 0,
    hint: 'Think about how the sentence could be useful tomorrow.',
    explanation:
      'Luck can’t be repeated, but “I checked the order before I started” can. A week of these sentences is a short guide to how you work best.',
  },
  {
    key: 'add-the-word-yet',
    name: 'Add the Word “Yet”',
    blurb: 'Turn a verdict on yourself into a work in progress.',
    content: howTo({
      intro:
        '“I can’t do spreadsheets” sounds like a fact for life. Often it is only a report on today. Allow <strong>three minutes</strong>.',
      steps: [
        'Catch a sentence that begins “I can’t” or “I’m no good at”, about a skill you would like to have.',
        'Say it again with <em>yet</em> on the end.',
        'Follow it with one thing to try: a person to ask, or ten minutes of practice.',
      ],
      why: 'The word leaves room for learning, and the next step makes it believable. Keep it for skills. Real limits of body, time or money deserve respect rather than a slogan.',
      variation:
        'List three things you once couldn’t do and now do without thinking. Recall how clumsy the first try was.',
    }),
    question: 'What should follow a sentence that ends in “yet”?',
    answers: [
      'A deadline for mastering the skill',
      'A list of your other strengths',
      'One thing to try next',
      'The same sentence, said more firmly',
    ],
    correctIndex: 2,
    hint: 'The word opens a door. What gets you through it?',
    explanation:
      'On its own, “yet” is only a nicer way to put it. Add “so I’ll ask Dana to show me” and you have a plan.',
  },
  {
    key: 'the-other-explanation',
    name: 'The Other Explanation',
    blurb: 'Find two more ways to read a moment that stung.',
    content: howTo({
      intro:
        'A message goes unanswered and the mind supplies a reason, seldom a kind one. Spend <strong>five minutes</strong> checking its work.',
      steps: [
        'Write down only what a camera would have recorded: “No reply since Tuesday.”',
        'Under it, write the story you told yourself.',
        'Add two other explanations that fit the same facts.',
        'Decide whether to ask, wait or let it go.',
      ],
      why: 'The first story tends to feel true because it came first. Seeing it beside others reminds you how much you don’t yet know. If the same hurt keeps happening, trust the pattern and speak up.',
      variation:
        'Imagine that a friend brought you the same facts. What would you suggest was going on?',
    }),
    question: 'Which of these could a camera have recorded?',
    answers: [
      '“She was annoyed with me”',
      '“She didn’t care about my idea”',
      '“She was avoiding me”',
      '“She left before I finished”',
    ],
    correctIndex: 3,
    hint: 'A camera sees actions. It can’t see reasons or feelings.',
    explanation:
      'Leaving is a fact; annoyance is a guess. She may have had a bus to catch. Keeping facts and guesses apart gives you room to ask.',
  },
  {
    key: 'a-good-day-next-year',
    name: 'A Good Day Next Year',
    blurb: 'Describe an ordinary day after things have gone well.',
    content: howTo({
      intro:
        'Big ambitions are hard to picture. A Tuesday is easy. Take <strong>ten minutes</strong> and something to write with.',
      steps: [
        'Imagine that a year has passed and things have gone about as well as they realistically could.',
        'Describe an ordinary day in the present tense: where you wake, whom you see, what you do after work.',
        'Underline one detail that you could borrow this week.',
      ],
      why: 'Everyday details show what you want more plainly than a list of goals does. Some turn out to be within reach already, such as eating breakfast sitting down.',
      variation: 'Record it as a voice note, or draw the day in four boxes like a comic strip.',
    }),
    question: 'What do you do once you have described the day?',
    answers: [
      'Seal it up to read in a year',
      'Borrow one detail for this week',
      'List everything that stands in the way',
      'Rewrite it with bigger ambitions',
    ],
    correctIndex: 1,
    hint: 'Look at the last step. Not all of that day has to wait.',
    explanation:
      'Trying one detail now tests whether you really want it, and makes the imagined day a little less imaginary.',
  },
  {
    key: 'if-then-plan',
    name: 'The If–Then Plan',
    blurb: 'Expect the snag, and decide now what you will do.',
    content: howTo({
      intro:
        'Useful optimism packs an umbrella. In <strong>five minutes</strong> you can give a good intention a way round its likeliest obstacle.',
      steps: [
        'Name something you hope to do in the next day or two.',
        'Ask what has usually got in the way before.',
        'Write one sentence: “If <em>this snag</em> happens, then I will <em>do this</em>.” Make both halves specific.',
      ],
      why: 'Snags tend to arrive when you are tired and least inventive. Deciding beforehand means that you only have to recognise the moment and follow your own advice.',
      variation: 'Plan for good luck too: “If I finish early, then I will ring my sister.”',
    }),
    question: 'Which of these is the most useful if–then plan?',
    answers: [
      '“If I feel like it, I’ll do something healthy”',
      '“If things go wrong, I’ll try a lot harder”',
      '“If it rains, I’ll stretch indoors”',
    ],
    correctIndex: 2,
    hint: 'Both halves should be things you could point to.',
    explanation:
      'Rain is a cue you can’t miss, and stretching is an action you can start at once. Vague plans leave the deciding for the worst moment.',
  },
  {
    key: 'look-for-the-menders',
    name: 'Look for the Menders',
    blurb: 'Find one true story of somebody making something better.',
    content: howTo({
      intro:
        'Things break suddenly and get mended slowly, so breakage makes most of the news. Give <strong>five minutes</strong> to the slow half.',
      steps: [
        'Pick a subject you care about: your street, your trade, a river.',
        'Find one real improvement, from a source you trust or with your own eyes.',
        'Note who did it and what they actually did.',
        'Tell one other person.',
      ],
      why: 'You aren’t pretending that the problems have gone. You are adding the part of the picture that is easiest to miss, along with an example of how change gets made.',
      variation: 'Ask your longest-serving colleague what is better now than when they started.',
    }),
    question: 'Why is progress easier to miss than bad news?',
    answers: [
      'It usually happens slowly',
      'It mostly happens far away',
      'People prefer to keep it private',
      'It is harder to prove',
    ],
    correctIndex: 0,
    hint: 'Compare how long it takes to fell a tree and to grow one.',
    explanation:
      'Gradual change has no single day on which it is news. You have to look for it, often by comparing now with some years ago.',
  },
  {
    key: 'letter-to-later',
    name: 'A Letter to Later',
    blurb: 'Leave some encouragement for yourself to find.',
    content: howTo({
      intro:
        'You know better than anyone what you need to hear on a hard day. Take <strong>ten minutes</strong> to write it down in advance.',
      steps: [
        'Choose a date about three months away.',
        'Describe one difficult thing you have come through, and what helped.',
        'Name a habit that you hope is still going, and how to restart it if it isn’t.',
        'Seal the letter and set a reminder, or schedule it as an e-mail.',
      ],
      why: 'On a low day, general cheer is easy to wave away. Evidence from your own life is harder to argue with.',
      variation: 'Write three lines on a card and leave it in the pocket of next season’s coat.',
    }),
    question: 'What makes the letter convincing on a hard day?',
    answers: [
      'A promise that all will be well',
      'A firm list of targets',
      'A favorite quotation',
      'Evidence from your own life',
    ],
    correctIndex: 3,
    hint: 'What would you find hardest to argue with?',
    explanation:
      '“You got through the move, and asking for help was what did it” is both proof and instructions.',
  },
];

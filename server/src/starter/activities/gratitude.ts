import { howTo } from './how-to';
import type { StarterActivity } from './starter-activity';

export const GRATITUDE: readonly StarterActivity[] = [
  {
    key: 'three-good-details',
    name: 'Three Good Details',
    blurb: 'Write down three particular things you were glad of.',
    content: howTo({
      intro:
        'Keep paper or a phone by the bed and take <strong>three minutes</strong> before you sleep, whatever hour that is.',
      steps: [
        'Run back through the day from waking.',
        'Pick three moments that you were glad of. Tiny ones count.',
        'Write each with a detail that belongs only to today: “Sam saved me the last roll” rather than “my colleagues”.',
      ],
      why: 'General lists soon repeat themselves and go stale. Details are new each day, and knowing that you will need three makes you watch for them. On a hard day, one is plenty.',
      variation: 'Swap your three aloud with someone over a meal.',
    }),
    question: 'Which entry best fits this practice?',
    answers: [
      '“My family and all that they do for me”',
      '“Jo’s joke at the bus stop”',
      '“Having a roof over my head”',
      '“Good health”',
    ],
    correctIndex: 1,
    hint: 'Which could have been written on only one day?',
    explanation:
      'The big things matter, but they read the same every night. A detail brings the moment back, even months later.',
  },
  {
    key: 'a-proper-thank-you',
    name: 'A Proper Thank-You',
    blurb: 'Tell someone what they did and what difference it made.',
    content: howTo({
      intro:
        '“Thanks” is good manners. Two more sentences make it worth remembering, and take about <strong>three minutes</strong>.',
      steps: [
        'Think of someone who helped you lately.',
        'Say exactly what they did.',
        'Say what difference it made: “Because you covered the phones, I got to the school play.”',
        'Stop there, with no request attached.',
      ],
      why: 'People know what they did, but they seldom see what came of it. That is the part only you can tell them.',
      variation:
        'Leave it on a note at their locker or desk. Many people prefer that to praise in public.',
    }),
    question: 'Which part of a thank-you is most likely to be news to the other person?',
    answers: [
      'What they did',
      'How long it took them',
      'What came of it',
      'That you owe them a favor',
    ],
    correctIndex: 2,
    hint: 'They were there for some of the story, but not all of it.',
    explanation:
      'Help often disappears into someone else’s day. Hearing the ending tells the helper that the effort mattered.',
  },
  {
    key: 'photograph-the-ordinary',
    name: 'Photograph the Ordinary',
    blurb: 'Take one picture of something you would miss.',
    content: howTo({
      intro:
        'Albums are full of birthdays and short of kitchen tables. Take <strong>three minutes</strong> to put that right.',
      steps: [
        'Look for something everyday that you would miss: boots by the door, the view from your stop.',
        'Move until the light shows it well.',
        'Take just one picture, leaving out other people and anything confidential.',
        'Caption it with why it matters.',
      ],
      why: 'Allowing yourself a single shot makes you look before you press. The looking is the practice; the picture is a souvenir.',
      variation: 'Record ten seconds of a familiar sound, or describe the scene in one sentence.',
    }),
    question: 'Why take only one picture?',
    answers: [
      'It makes you look first',
      'It is easier to find later',
      'First attempts are the most natural',
    ],
    correctIndex: 0,
    hint: 'Think about what you do differently when you have a single chance.',
    explanation:
      'With twenty shots, you choose later on a screen. With one, you choose now, in front of the real thing.',
  },
  {
    key: 'trace-it-back',
    name: 'Trace It Back',
    blurb: 'Count the people behind one everyday thing.',
    content: howTo({
      intro:
        'A slice of bread has passed through a great many hands. Meet some of them in <strong>four minutes</strong>.',
      steps: [
        'Pick something that you are about to eat, wear or use.',
        'Work backwards: who sold it, shelved it, drove it, made it, grew it?',
        'Reach at least five people.',
        'Picture one of them at work, at the hour when they would have done it.',
      ],
      why: 'Work that is done well tends to be invisible; we notice the supply only when it stops. Tracing it shows how much help is in an ordinary day.',
      variation:
        'Trace your own work forwards, to someone you will never meet whose day it makes easier.',
    }),
    question: 'Why are the people behind everyday things easy to overlook?',
    answers: [
      'There are only a few of them now',
      'Most of them live abroad',
      'They would rather not be thanked',
      'Work done well goes unseen',
    ],
    correctIndex: 3,
    hint: 'When did you last think about your water supply, and why?',
    explanation:
      'Reliability hides effort. The same is probably true of your own job, which is a good reason to try the variation.',
  },
  {
    key: 'imagine-it-otherwise',
    name: 'Imagine It Otherwise',
    blurb: 'Remember how easily a good thing might not have happened.',
    content: howTo({
      intro:
        'The best parts of a life soon feel as if they were always there. Take <strong>five minutes</strong> to recall that they weren’t.',
      steps: [
        'Choose something good and settled: a friendship, a home, a pastime.',
        'List the chances that led to it, such as an invitation you nearly refused.',
        'Briefly picture this week without it.',
        'End by coming back to the fact that it did happen.',
      ],
      why: 'Familiar things fade into the background. A short look at their absence brings them forward again. Choose something that feels secure, and leave recent losses alone.',
      variation: 'Keep it light: imagine a day without your glasses, your kettle or the radio.',
    }),
    question: 'Where should this exercise end?',
    answers: [
      'With the life you might have had',
      'With the fact that it did happen',
      'With a plan to avoid ever losing it',
    ],
    correctIndex: 1,
    hint: 'The imagining is only a detour.',
    explanation:
      'The point is the return, like coming home after a trip and seeing your own rooms afresh.',
  },
  {
    key: 'stay-for-the-good-bit',
    name: 'Stay for the Good Bit',
    blurb: 'When something pleasant happens, give it a little longer.',
    content: howTo({
      intro:
        'Sun on your back, a joke that lands, the first minute with your boots off: most good moments get a second or two. Give one <strong>two minutes</strong>.',
      steps: [
        'Catch a pleasant moment while it is happening.',
        'Put off the next thing, and leave your phone where it is.',
        'Notice which sense is enjoying it most.',
        'Say to yourself, “This is nice,” and let it end when it ends.',
      ],
      why: 'Problems hold our attention without being asked. Pleasant things usually need an invitation. Staying with one adds nothing to your list, as it was happening already.',
      variation:
        'If the day offers nothing, replay a good moment from last week in as much detail as you can.',
    }),
    question: 'What does savoring a moment ask of you?',
    answers: [
      'Capturing it to share later',
      'Working out how to make it last',
      'Staying with it as it happens',
      'Comparing it with better ones',
    ],
    correctIndex: 2,
    hint: 'Look at what the steps ask you to put off.',
    explanation:
      'Recording, ranking and prolonging all take you a step away from the moment. Attention is all that it needs.',
  },
  {
    key: 'credit-where-it-is-due',
    name: 'Credit Where It Is Due',
    blurb: 'Thank yourself for something you did earlier.',
    content: howTo({
      intro:
        'Somebody packed your lunch, or sat that exam, or made that awkward call. If it was you, take <strong>three minutes</strong> to say so.',
      steps: [
        'Find something that is easier today because of an effort you once made.',
        'Recall what it cost you at the time.',
        'Thank yourself in the words you would use to a friend.',
        'Pass it on: do one tiny favor for tomorrow’s you.',
      ],
      why: 'Many of us keep careful records of our lapses and none of our efforts. Using the tone you would take with a friend keeps the account fair without tipping into boasting.',
      variation: 'Leave a note with the favor: “Filled the tank. You’re welcome.”',
    }),
    question: 'Which tone does this practice suggest?',
    answers: [
      'The one you would use with a friend',
      'That of a coach pushing for more',
      'That of a formal work appraisal',
    ],
    correctIndex: 0,
    hint: 'To whom are you already both honest and kind?',
    explanation:
      'With friends, most people manage to be truthful and generous at once. You are borrowing a skill you already have.',
  },
  {
    key: 'the-overdue-letter',
    name: 'The Overdue Letter',
    blurb: 'Write to someone who made a lasting difference.',
    content: howTo({
      intro:
        'A teacher, a first boss, a neighbor: somebody changed your course and may have no idea. Allow <strong>fifteen minutes</strong>.',
      steps: [
        'Choose the person, and one scene that you still remember.',
        'Describe what they said or did.',
        'Tell them where it shows in your life now.',
        'Send it, read it to them or keep it. Skip the long apology for being late.',
      ],
      why: 'Letters like this go unwritten because we wait for the perfect words. Plain ones will do, and the delay is part of the compliment: it shows that the kindness lasted.',
      variation:
        'If the person has died or is out of reach, write anyway, and perhaps share it with someone who knew them.',
    }),
    question: 'It has been fifteen years. How should you treat the delay?',
    answers: [
      'Open with a full apology',
      'Avoid saying when it happened',
      'Send a gift to make up for it',
      'As part of the compliment',
    ],
    correctIndex: 3,
    hint: 'What does it say about a kindness that you still remember it?',
    explanation:
      '“I still think about it” means more after fifteen years than after a week. Late thanks carry news that prompt thanks can’t.',
  },
];

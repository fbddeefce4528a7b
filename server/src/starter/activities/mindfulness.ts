import { howTo } from './how-to';
import type { StarterActivity } from './starter-activity';

export const MINDFULNESS: readonly StarterActivity[] = [
  {
    key: 'five-slow-breaths',
    name: 'Five Slow Breaths',
    blurb: 'A pause short enough to fit between any two tasks.',
    content: howTo({
      intro:
        'You need no quiet room for this, only <strong>two minutes</strong> when you aren’t driving or working machinery.',
      steps: [
        'Settle in any position and let your hands rest.',
        'Find where your breath is easiest to feel: nose, chest or belly.',
        'Follow five unhurried breaths, counting each on a finger.',
        'When your mind wanders, notice it and come back to the next breath.',
      ],
      why: 'Wandering is what minds do. The coming back is the skill, and it is the same one you use to return to a conversation or a task.',
      variation:
        'If watching your breath is uncomfortable, trace slowly round the fingers of one hand and follow that feeling instead.',
    }),
    question: 'Your mind wanders on the third breath. What now?',
    answers: [
      'Start again from the first breath',
      'Breathe more deeply to block it out',
      'Notice, and take the next breath',
      'Try later, somewhere quieter',
    ],
    correctIndex: 2,
    hint: 'Wandering doesn’t count as a mistake here.',
    explanation:
      'Each return is one repetition of the exercise. A distracted day simply gives you more practice.',
  },
  {
    key: 'the-first-three-sips',
    name: 'The First Three Sips',
    blurb: 'Taste the drink you were going to have anyway.',
    content: howTo({
      intro:
        'Plenty of mugs are emptied without anyone noticing. This takes <strong>two minutes</strong> with tea, coffee or plain water.',
      steps: [
        'Put down your phone and turn away from your work.',
        'Notice the cup’s weight and temperature, and any scent.',
        'Take three slow sips, finding something different in each.',
        'Carry on with your day.',
      ],
      why: 'A new habit needs a reminder, and this one has its own: you already pick up a drink several times a day. Attaching the pause to it saves you from having to remember.',
      variation:
        'Try the first three bites of a meal or, if you are fasting, the feel of water as you wash your hands.',
    }),
    question: 'Why attach the pause to a drink?',
    answers: [
      'The drink is a ready-made reminder',
      'Warm drinks make it easier to concentrate',
      'Taste is the strongest of the senses',
    ],
    correctIndex: 0,
    hint: 'What usually goes wrong with a new habit on a busy day?',
    explanation:
      'Anything you already do daily can carry a new habit: a kettle, a lift button, the click of a locker.',
  },
  {
    key: 'sound-map',
    name: 'Sound Map',
    blurb: 'Listen from the farthest sound to the nearest.',
    content: howTo({
      intro:
        'Every place has a soundtrack that you have learnt to ignore. Give it <strong>three minutes</strong>.',
      steps: [
        'Stop somewhere safe and lower or close your eyes.',
        'Find the farthest sound you can.',
        'Work inwards: the street, the building, the room, yourself.',
        'Describe each by its qualities, such as low, steady or ticking, without rating it.',
      ],
      why: 'Describing keeps you listening. Once you have judged a sound, you tend to attend to your opinion of it instead. A noisy place works as well as a quiet one.',
      variation:
        'Map light or touch in the same way, from the farthest patch of brightness to the fabric at your wrist.',
    }),
    question: 'Which of these describes a sound without rating it?',
    answers: [
      '“That awful fan”',
      '“A low, steady hum”',
      '“A lovely bit of birdsong”',
      '“Too loud for an office”',
    ],
    correctIndex: 1,
    hint: 'Praise is a kind of rating too.',
    explanation:
      'Words such as low and steady send you back to the sound to check. “Awful” and “lovely” both close the matter.',
  },
  {
    key: 'one-thing-at-a-time',
    name: 'One Thing at a Time',
    blurb: 'Give a single task ten undivided minutes.',
    content: howTo({
      intro:
        'Choose something ordinary, such as a report, a stock count or the washing-up, and give it <strong>ten minutes</strong> on its own.',
      steps: [
        'Silence whatever you are free to silence, and set a timer.',
        'Keep a scrap of paper beside you.',
        'When another job comes to mind, jot down a word for it and return to the task.',
        'When the timer rings, look over the scrap and choose what is next.',
      ],
      why: 'Stray thoughts keep knocking because they don’t want to be forgotten. Once they are on paper, you can stop holding them.',
      variation:
        'If your job is made of interruptions, give your whole attention to one person or one order from start to finish.',
    }),
    question: 'You suddenly remember an unpaid bill. What does this practice suggest?',
    answers: [
      'Pay it quickly so that it is gone',
      'Push the thought firmly away',
      'Restart the timer',
      'Jot it down and carry on',
    ],
    correctIndex: 3,
    hint: 'There is a reason for the thing you keep beside you.',
    explanation:
      'A one-word note keeps the thought safe without following it. Many such notes look less urgent ten minutes later.',
  },
  {
    key: 'head-to-toe-check',
    name: 'Head-to-Toe Check',
    blurb: 'Ask your body how the day is going.',
    content: howTo({
      intro:
        'It is possible to work for hours with your shoulders round your ears and never know. This check takes <strong>five minutes</strong>.',
      steps: [
        'Sit, stand or lie comfortably.',
        'Move your attention slowly down: forehead, jaw, shoulders, hands, back, legs, feet.',
        'At each stop, notice what is there: warmth, tightness, or nothing much. All are fine answers.',
        'Finish by making one small adjustment.',
      ],
      why: 'The aim is to notice, whether or not you relax. Noticing lets you shift position or fetch a drink before your body has to shout. Skip any area that you would rather leave alone.',
      variation: 'Visit only three stops: jaw, shoulders and hands.',
    }),
    question: 'You reach your hands and feel nothing much. What does that mean?',
    answers: [
      'You are moving along too fast',
      'Nothing is wrong; it is a fine answer',
      'You should clench them until you feel something',
    ],
    correctIndex: 1,
    hint: 'Recall what the check is for.',
    explanation:
      'You are taking a reading, and neutral is a reading. There is no particular feeling that you are supposed to produce.',
  },
  {
    key: 'name-the-weather',
    name: 'Name the Weather',
    blurb: 'Find the right word for how you feel just now.',
    content: howTo({
      intro:
        '“Fine” and “stressed” cover a great deal of ground. Take <strong>two minutes</strong> to make a more exact forecast.',
      steps: [
        'Ask what the weather is like inside: bright, foggy, blustery?',
        'Find the closest feeling word. Is it anger, or disappointment? Boredom, or tiredness?',
        'Say to yourself, “I notice some…” and add the word.',
        'Ask what would suit these conditions.',
      ],
      why: 'An exact word points to what you need. Rushed calls for fewer tasks and lonely calls for company, though both can pass for stress. And like weather, a feeling is something passing through.',
      variation: 'Choose a color instead, and mark it on a calendar each day.',
    }),
    question: 'Why look for a more exact word than “stressed”?',
    answers: [
      'It makes the feeling go away',
      'It shows who is to blame',
      'It points to what you need',
      'It sounds less negative',
    ],
    correctIndex: 2,
    hint: 'Compare what helps someone rushed with what helps someone lonely.',
    explanation:
      'Naming a feeling doesn’t have to change it. It helps you choose a response that fits, as a forecast helps you choose a coat.',
  },
  {
    key: 'look-like-a-painter',
    name: 'Look Like a Painter',
    blurb: 'Study one ordinary object until it surprises you.',
    content: howTo({
      intro:
        'Ask a painter the color of a pear and you will get a long answer. Borrow that way of looking for <strong>five minutes</strong>.',
      steps: [
        'Put an everyday object in front of you.',
        'Follow its outline slowly with your eyes.',
        'Find its brightest spot and its darkest shadow.',
        'Look for three colors that you didn’t expect.',
      ],
      why: 'Once we have named a thing, we usually stop looking at it. Attending to edges, light and color gets you past the label to the thing itself.',
      variation:
        'Explore the object by touch, finding three textures, or draw it without looking at the paper.',
    }),
    question: 'What usually makes us stop looking at an everyday thing?',
    answers: ['Having named it', 'Poor lighting', 'Having no talent for drawing', 'Tired eyes'],
    correctIndex: 0,
    hint: 'It happens in the instant when you recognise it.',
    explanation:
      '“Mug” is all you need in order to drink from one. Painters set the label aside, which is how they find blue in a white cup.',
  },
  {
    key: 'the-doorway-pause',
    name: 'The Doorway Pause',
    blurb: 'Mark the end of work before the rest of life begins.',
    content: howTo({
      intro:
        'Work has a way of following people home, even when home is the same room. Take <strong>three minutes</strong> to see it out.',
      steps: [
        'Before you finish, note anything left undone and its next step.',
        'Choose a threshold: the gate, the bus door, the lid of your laptop.',
        'Pause there for one full breath and think, “That is enough for today.”',
        'Decide how you would like to arrive at whatever comes next.',
      ],
      why: 'Loose ends are easier to leave when they are written somewhere you trust. Using the same threshold each time turns it into a signal, at five in the afternoon or six in the morning.',
      variation:
        'Make the threshold an action, such as taking off your badge or changing your shirt.',
    }),
    question: 'What do you do with unfinished work before the pause?',
    answers: [
      'Stay until it is all done',
      'Think it through on the way home',
      'Try to forget about it',
      'Note its next step',
    ],
    correctIndex: 3,
    hint: 'You want to be able to put it down without losing it.',
    explanation:
      '“Ring the supplier about the date” gives tomorrow a starting point, so you needn’t rehearse it all evening.',
  },
];

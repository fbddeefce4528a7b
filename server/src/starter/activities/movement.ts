import { howTo } from './how-to';
import type { StarterActivity } from './starter-activity';

export const MOVEMENT: readonly StarterActivity[] = [
  {
    key: 'shoulder-reset',
    name: 'Shoulder Reset',
    blurb: 'Loosen up after a spell in one position.',
    content: howTo({
      intro:
        'Keyboards, steering wheels and workbenches all draw us forwards. Take <strong>two minutes</strong> to go the other way, seated or standing.',
      steps: [
        'Lift your shoulders towards your ears, then let them drop.',
        'Roll them slowly backwards five times.',
        'Turn your palms forwards and ease your shoulder blades together for a breath.',
        'Look gently left, then right. Stay within what is comfortable, and stop if anything hurts.',
      ],
      why: 'Even a good position gets tiresome when it is held for hours. Changing it often does more for comfort than hunting for a perfect one.',
      variation:
        'Work one side at a time, or simply open and close your hands and turn your wrists.',
    }),
    question: 'What does most for comfort over a long spell of work?',
    answers: [
      'Holding a perfectly upright posture',
      'Changing position often',
      'One hard stretch at the end',
      'Keeping your shoulders pulled back',
    ],
    correctIndex: 1,
    hint: 'Even a good position has a drawback.',
    explanation:
      'Bodies like variety. A few small shifts through the hour are easier to keep up than any ideal pose.',
  },
  {
    key: 'ten-minutes-out',
    name: 'Ten Minutes Out',
    blurb: 'Walk or wheel five minutes away, and five back.',
    content: howTo({
      intro:
        'No route, kit or change of clothes is needed for this, only <strong>ten minutes</strong>.',
      steps: [
        'Set a timer for five minutes.',
        'Head off on foot or on wheels, at a pace at which you could chat.',
        'Lift your gaze now and then to the farthest thing in view.',
        'Turn round when the timer rings.',
      ],
      why: 'Going by time means that the outing always fits your break, and that it is the right length for any body on any day. Distance can look after itself.',
      variation:
        'After dark or in bad weather, use well-lit corridors. If you are staying put, move your arms or legs in an easy rhythm by a window.',
    }),
    question: 'Why measure this outing in time rather than distance?',
    answers: [
      'It encourages you to go faster',
      'It is easier to compare with others',
      'It fits any break and any pace',
    ],
    correctIndex: 2,
    hint: 'Think about a tired day and a lively one.',
    explanation:
      'Five minutes out is about five minutes back, however far you got, so you can set off without worrying about being late.',
  },
  {
    key: 'one-song-dance',
    name: 'One-Song Dance',
    blurb: 'Move however you like until the track ends.',
    content: howTo({
      intro:
        'A song is a timer with a tune. Pick one of about <strong>three minutes</strong> that you can’t keep still to.',
      steps: [
        'Clear a little space, or settle securely in your chair.',
        'Start small, with fingers, head or feet.',
        'Let more of you join in at the chorus.',
        'Ease off as the song ends, and notice how you feel.',
      ],
      why: 'Enjoyment is the best reason to do a thing again tomorrow. There are no steps to get wrong, and the first verse serves as your warm-up.',
      variation: 'Conduct the band instead, with one hand or two, or drum along on your knees.',
    }),
    question: 'What is the best guide to choosing the song?',
    answers: [
      'How much you enjoy it',
      'How fast the beat is',
      'Whether you know the steps',
      'How long it lasts',
    ],
    correctIndex: 0,
    hint: 'What would make you want to do this again?',
    explanation:
      'Movement that you like needs little willpower. A slow ballad you love beats a workout track you put up with.',
  },
  {
    key: 'while-the-kettle-boils',
    name: 'While the Kettle Boils',
    blurb: 'Put a little strength into a wait.',
    content: howTo({
      intro:
        'Kettles, microwaves and printers hand out <strong>two minutes</strong> at a time. Use one such wait, well clear of anything hot.',
      steps: [
        'Face a wall and put your palms on it at shoulder height.',
        'Bend your elbows to lean in slowly, then press away. Try five to ten.',
        'Holding something steady, rise onto your toes and lower again a few times.',
        'Keep breathing throughout, and stop while you could still do a couple more.',
      ],
      why: 'Effort tempts people to hold their breath. Counting aloud is a simple check, because you can’t do both at once. Finishing with something in reserve makes tomorrow’s round more inviting.',
      variation:
        'Seated, press your palms together for a slow count of three, then lift and lower your heels or forearms.',
    }),
    question: 'Why count your repetitions aloud?',
    answers: [
      'It helps you go faster',
      'It makes each one harder',
      'It helps you beat yesterday’s total',
      'It keeps you breathing',
    ],
    correctIndex: 3,
    hint: 'What do people tend to stop doing when they strain?',
    explanation:
      'Speaking needs air to move. If you can’t count comfortably, ease off or stand closer to the wall.',
  },
  {
    key: 'the-long-way-round',
    name: 'The Long Way Round',
    blurb: 'Add a detour to a trip you already make.',
    content: howTo({
      intro:
        'Most days are full of short cuts. Give one up, for about <strong>five minutes</strong>.',
      steps: [
        'Pick a trip that you make daily: to the canteen, the stop, the post box.',
        'Find a longer version that is safe and accessible for you.',
        'Take it, and spot one thing that you haven’t seen before.',
      ],
      why: 'Setting off is the hardest part of any exercise. On a trip you were making anyway, that part is already done, and the extra minutes come almost free.',
      variation:
        'At home, put things away one at a time. If your job already keeps you moving, make the detour a slow one, past something green.',
    }),
    question: 'Why is a detour easier to keep up than a separate outing?',
    answers: [
      'It uses different muscles',
      'You have already set off',
      'Nobody notices you doing it',
      'It is always shorter',
    ],
    correctIndex: 1,
    hint: 'Which part of exercising takes the most persuasion?',
    explanation:
      'Lengthening something you already do needs no new slot in the day and no fresh decision to start.',
  },
  {
    key: 'steady-as-a-heron',
    name: 'Steady as a Heron',
    blurb: 'Play with your balance, with support close by.',
    content: howTo({
      intro:
        'Balance is a skill, and it can be practised in <strong>three minutes</strong>. If you are unsteady on your feet, choose the seated version.',
      steps: [
        'Stand beside a solid counter with one hand on it.',
        'Rest your eyes on something still.',
        'Shift your weight to one leg, and lift the other heel or the whole foot.',
        'Stay for a few breaths, then change sides.',
      ],
      why: 'Small wobbles are the practice: each is your body noticing a tilt and correcting it. Keep hold of the support for as long as you like.',
      variation:
        'Sit in a stable chair, with brakes on if it has them. Lean a little to one side, return slowly to the middle, and try the other side.',
    }),
    question: 'Your ankle makes small wobbles as you balance. What is going on?',
    answers: [
      'You have held the pose for too long',
      'You should close your eyes to focus',
      'Your body is making corrections',
    ],
    correctIndex: 2,
    hint: 'Is balance really the same as stillness?',
    explanation:
      'Balance is a stream of tiny adjustments. Small wobbles with a hand on the counter are useful; a lurch means that it is time for an easier version.',
  },
  {
    key: 'talk-on-the-move',
    name: 'Talk on the Move',
    blurb: 'Take one conversation away from the table.',
    content: howTo({
      intro:
        'Some conversations go better side by side. Take one for a <strong>ten-minute</strong> outing.',
      steps: [
        'Choose a chat or a call that needs no screen and isn’t confidential.',
        'Ask first, and agree on a route that suits you both.',
        'Let the slower person set the pace.',
        'Note anything you decided when you get back.',
      ],
      why: 'With a shared view and less eye contact, silences feel easy and ideas have room. The right pace is one at which both of you can speak in full sentences.',
      variation:
        'On a call, turn the camera off and stretch or move about the room. If either of you lip-reads or signs, move first and talk face to face afterwards.',
    }),
    question: 'Who should set the pace?',
    answers: [
      'Whoever is slower',
      'Whoever suggested it',
      'Whoever is speaking',
      'Whoever knows the route',
    ],
    correctIndex: 0,
    hint: 'The conversation matters more than the distance.',
    explanation:
      'People rarely ask a companion to slow down. Matching them from the start means that they never have to.',
  },
  {
    key: 'wind-down-stretch',
    name: 'Wind-Down Stretch',
    blurb: 'Close the day with a few slow, easy movements.',
    content: howTo({
      intro:
        'Whether your bedtime is ten at night or nine in the morning, <strong>five minutes</strong> of slow movement can mark it.',
      steps: [
        'Dim the lights, and sit or lie somewhere comfortable.',
        'Reach your arms long, as in a yawn, and let them go.',
        'Turn gently to one side for three breaths, then to the other.',
        'Circle your ankles or wrists, and finish by keeping still.',
      ],
      why: 'This is a signal that the day’s effort is over, so there is nothing to achieve. Go as far as a mild, pleasant pull, without bouncing, and back off from anything sharp.',
      variation:
        'Do it all in bed, or gently tighten and release whichever muscles you choose, one group at a time.',
    }),
    question: 'How far should you take each stretch?',
    answers: [
      'A little further than yesterday',
      'Until it just begins to hurt',
      'As far as a gentle bounce takes you',
      'To a mild, pleasant pull',
    ],
    correctIndex: 3,
    hint: 'Remember what this routine is meant to signal.',
    explanation:
      'If you can breathe slowly and your face is relaxed, you are in the right place. The range will differ from day to day.',
  },
];

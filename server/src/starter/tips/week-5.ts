import { type StarterTip, tipContent } from './starter-tip';

export const WEEK_5: readonly StarterTip[] = [
  {
    key: 'low-battery-days',
    title: 'Low-Battery Days',
    summary: 'Match the movement to the energy that you have.',
    category: 'movement',
    emailSubject: 'For when you have nothing left',
    content: tipContent(
      [
        'Energy varies with sleep, pain, workload and no reason at all. A plan with only one setting will be wrong for much of the time.',
        'Keep three: a full version, a light one, and one that you can do lying down. Some days the right choice is plain rest, and you are the best judge of which days those are.',
      ],
      'Name your three settings, then pick the one that fits.',
    ),
  },
  {
    key: 'the-way-home',
    title: 'The Way Home',
    summary: 'See a familiar journey as if you were new in town.',
    category: 'mindfulness',
    emailSubject: 'Be a visitor on your own route',
    content: tipContent(
      [
        'You can travel a route so often that you arrive with no memory of it. Yet someone on holiday here would be taking photographs.',
        'Give your attention a small job. Look above the shopfronts, or count the kinds of tree, or find everything yellow. If you drive, do it between the car and the door; if you work at home, use the window.',
      ],
      'Find one thing that must have been there all along.',
    ),
  },
  {
    key: 'glad-and-sad',
    title: 'Glad and Fed Up at Once',
    summary: 'Gratitude can sit beside a hard feeling.',
    category: 'gratitude',
    emailSubject: 'You don’t have to look on the bright side',
    content: tipContent(
      [
        '“Others have it worse” isn’t gratitude. It is a way of telling yourself to be quiet, and it rarely works.',
        'Try <em>and</em> in place of <em>but</em>. “This week is exhausting, and my neighbor took the bins out.” Both are true, neither cancels the other, and you are still free to change what needs changing.',
      ],
      'Write one sentence with a hard thing, an “and”, and a good thing.',
    ),
  },
  {
    key: 'the-new-person',
    title: 'Remember Being New',
    summary: 'What is obvious to you is a puzzle to somebody.',
    category: 'connection',
    emailSubject: 'Someone is still finding the spoons',
    content: tipContent(
      [
        'On your first day you didn’t know where to sit, which door stuck or whether it was all right to ask. You probably still remember who helped.',
        'People stay new for longer than their welcome lasts. The second month, when everyone assumes that they are settled, can be lonelier than the first.',
      ],
      'Tell a recent arrival one thing that you wish you had known sooner.',
    ),
  },
  {
    key: 'be-a-beginner',
    title: 'Be Bad at Something',
    summary: 'Not everything that you do has to be done well.',
    category: 'optimism',
    emailSubject: 'Permission to be a beginner',
    content: tipContent(
      [
        'Adults arrange their lives around what they are already good at. It is efficient, and it means that we can go years without the feeling of getting better at something.',
        'Beginners get that feeling every few minutes. Draw the cat. Learn to count to ten in a colleague’s language. Keep the wonky first attempt for comparison.',
      ],
      'Spend ten minutes on something at which you have no reputation to protect.',
    ),
  },
  {
    key: 'bring-back-play',
    title: 'What Did You Play?',
    summary: 'Look to your ten-year-old self for ideas.',
    category: 'movement',
    emailSubject: 'Remember moving for fun?',
    content: tipContent(
      [
        'Children don’t work out. They throw things at other things, race to the gate and keep balloons off the floor.',
        'Whatever you loved then has a version that fits your body now. If it was water, find a pool. If it was aiming, try darts, boccia or paper into the recycling.',
      ],
      'Turn one dull moment into a game with a score, and invite a challenger.',
    ),
  },
  {
    key: 'a-softer-landing',
    title: 'A Softer Landing',
    summary: 'Give sleep a run-up, whenever your bedtime falls.',
    category: 'mindfulness',
    emailSubject: 'The last half-hour of your day',
    content: tipContent(
      [
        'It is hard to go straight from full speed to stillness. The same few steps in the same order can act as a slope: lower the lights, wash, set out tomorrow’s things, read a page.',
        'If you sleep by day, the order matters more than the clock. Make the room as dark as you can, and tell the household when your night is.',
      ],
      'Choose three quiet steps and do them in order before bed.',
    ),
  },
];

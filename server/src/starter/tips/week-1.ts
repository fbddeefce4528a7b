import { type StarterTip, tipContent } from './starter-tip';

export const WEEK_1: readonly StarterTip[] = [
  {
    key: 'welcome',
    title: 'Welcome to Your Blank Canvas',
    summary: 'A few minutes a day is all that this asks of you.',
    category: 'optimism',
    emailSubject: 'Welcome: your painting starts today',
    content: tipContent(
      [
        'Here is the whole idea. You choose a picture. You do small, good things, such as a slow breath, a thank-you or a turn round the block, and you log them. Each one earns points, and the points uncover your painting piece by piece.',
        'Nothing here needs special kit, a free afternoon or a particular kind of body. Pick what suits your life and leave the rest.',
      ],
      'Open the Studio, read the activity that looks easiest and answer its question. Then go and do it.',
    ),
  },
  {
    key: 'start-smaller',
    title: 'Start Smaller Than You Think',
    summary: 'Choose the version that you could manage on your worst day.',
    category: 'movement',
    emailSubject: 'Make it almost too easy',
    content: tipContent(
      [
        'We make plans on our best days and have to carry them out on all the others. That is how a half-hour routine comes to be done twice and then avoided.',
        'Set the bar where a tired you could clear it: one stretch, one lap of the yard. You can always do more once you have begun, but the small version counts in full.',
      ],
      'Take something you mean to do and halve it. If it still needs willpower, halve it again.',
    ),
  },
  {
    key: 'give-it-a-hook',
    title: 'Give It a Hook',
    summary: 'Tie a new habit to something that already happens.',
    category: 'mindfulness',
    emailSubject: 'Hang a new habit on an old one',
    content: tipContent(
      [
        '“At six o’clock” is a fragile plan, especially if your six o’clock is sometimes breakfast and sometimes the middle of a shift. Events are sturdier than times.',
        'You will hang up your coat, fill the kettle and plug in your phone whatever the rota says. Any of these can hold a new habit, as long as the habit comes straight afterwards.',
      ],
      'Finish this sentence and say it aloud: “After I…, I will…”',
    ),
  },
  {
    key: 'what-is-working',
    title: 'What Is Quietly Working',
    summary: 'Notice three things that didn’t go wrong.',
    category: 'gratitude',
    emailSubject: 'The bus came. The tap ran.',
    content: tipContent(
      [
        'A stone in your shoe gets more attention than the whole of the rest of the shoe. That is sensible, since problems need fixing, but it makes for a lopsided account of the day.',
        'Meanwhile the lift arrived, the milk was fresh and the person before you left the van with fuel in it. None of it made a sound.',
      ],
      'On your way in, or as you start work, count three things that simply did their job.',
    ),
  },
  {
    key: 'the-first-minute',
    title: 'The First Minute',
    summary: 'The way you greet people colors the hours that follow.',
    category: 'connection',
    emailSubject: 'How do you arrive?',
    content: tipContent(
      [
        'It is easy to walk in already talking about the problem. The people you meet then get your to-do list before they get you.',
        'A greeting needn’t be hearty. Look up, use a name, and wait for the answer to your own question. It works at a handover, on a call and at your own front door.',
      ],
      'Give the first person you meet one full minute before you mention any task.',
    ),
  },
  {
    key: 'make-it-easy',
    title: 'Make the Good Thing Easy',
    summary: 'Arrange the room so that it does the remembering.',
    category: 'optimism',
    emailSubject: 'Leave it where you’ll trip over it',
    content: tipContent(
      [
        'A guitar on a stand gets played more than a guitar in a case. Much of what we call discipline is really a matter of where things are kept.',
        'Put the notebook on the pillow and the shoes by the door. It works in reverse too: a phone that charges across the room is a little less magnetic.',
      ],
      'Move one object so that something you want to do takes one step fewer.',
    ),
  },
  {
    key: 'look-back-at-the-week',
    title: 'Look Back Before You Go On',
    summary: 'Two questions to close your first week.',
    category: 'gratitude',
    emailSubject: 'What did this week give you?',
    content: tipContent(
      [
        'Weeks run together unless something marks the join. A short look back does that, and it tells you more than any plan could about what suits you.',
        'Ask which small thing you were glad to have done, and which felt like a chore. Keep the first. Swap the second without guilt; there is no prize for enduring it.',
      ],
      'Write one line that begins “This week I was glad that…”',
    ),
  },
];

import { type StarterTip, tipContent } from './starter-tip';

export const WEEK_4: readonly StarterTip[] = [
  {
    key: 'take-the-compliment',
    title: 'Take the Compliment',
    summary: 'Let thanks land instead of batting them away.',
    category: 'gratitude',
    emailSubject: 'Two words are enough',
    content: tipContent(
      [
        '“Oh, it was nothing.” We mean it modestly, but it tells the other person that they were wrong to be pleased.',
        'Receiving is half of gratitude. Someone noticed your work and took the small risk of saying so. You can share the credit afterwards, once you have accepted your part of it.',
      ],
      'When someone praises you, say “Thank you”, and count to three before you add anything.',
    ),
  },
  {
    key: 'hands-and-eyes',
    title: 'Hands and Eyes',
    summary: 'The smallest movers rarely get a rest.',
    category: 'movement',
    emailSubject: 'A break for your hardest workers',
    content: tipContent(
      [
        'Whether you type, pack, drive or stitch, your hands repeat a few shapes all day and your eyes stay at one distance. On a break, a phone asks them for more of the same.',
        'Spread your fingers wide and let them go soft. Turn your wrists. Look at the farthest thing you can find and blink slowly a few times.',
      ],
      'Give the first minute of each break to your hands and eyes.',
    ),
  },
  {
    key: 'before-you-reply',
    title: 'Before You Reply',
    summary: 'Leave a gap between the sting and the answer.',
    category: 'mindfulness',
    emailSubject: 'The message can wait one breath',
    content: tipContent(
      [
        'A sharp remark arrives and the reply writes itself. It feels urgent, though very few replies are.',
        'Notice where the heat is: face, chest, fingertips. Let one breath go all the way out. Then ask what you want to be true in an hour. You may still say something firm, but you will have chosen it.',
      ],
      'Keep a sentence ready, such as “Let me think about that and come back to you.”',
    ),
  },
  {
    key: 'your-own-patch',
    title: 'Your Own Patch',
    summary: 'Sort a worry into what you can and can’t affect.',
    category: 'optimism',
    emailSubject: 'Which part is yours?',
    content: tipContent(
      [
        'Most worries are a mixture. You can’t decide the new rota, but you can say which days matter to you. You can’t make the interview go well, but you can look up the route.',
        'Draw a line down a page and sort the pieces. The side that is yours is usually shorter, and a good deal more restful to look at.',
      ],
      'Do the smallest thing on your side of the line.',
    ),
  },
  {
    key: 'behind-their-back',
    title: 'Talk Behind Their Back',
    summary: 'Pass on the kind thing that you heard.',
    category: 'connection',
    emailSubject: 'The good kind of gossip',
    content: tipContent(
      [
        'People say warm things about each other all the time, mostly when the subject is out of the room. The praise evaporates without ever reaching its owner.',
        'Second-hand compliments are especially easy to believe, as they weren’t said to please. All they need is someone to carry them.',
      ],
      'Tell someone, “Your name came up, and here is what was said.” Leave out anything told in confidence.',
    ),
  },
  {
    key: 'taste-of-home',
    title: 'A Taste of Home',
    summary: 'Follow a favorite food back to a person.',
    category: 'gratitude',
    emailSubject: 'Who taught you that dish?',
    content: tipContent(
      [
        'Nearly everyone has a dish that means somebody: a grandmother’s rice, a flatmate’s eggs, the soup a neighbor brought round.',
        'Those recipes often live in one head, measured in handfuls. Asking for one is a way of saying that it mattered, and cooking it is a way of keeping someone at the table.',
      ],
      'Ask for the recipe, or tell someone the story of it.',
    ),
  },
  {
    key: 'stand-back',
    title: 'Stand Back from the Easel',
    summary: 'Progress is hard to see from close up.',
    category: 'optimism',
    emailSubject: 'See how far you’ve come',
    content: tipContent(
      [
        'Painters step back every so often, because from a few inches away a picture is only marks. Days are like that too.',
        'Think back to when you began. Perhaps you know one more name, or catch yourself hunching a little sooner. Changes this size are easy to dismiss, and they are what larger ones are made of.',
      ],
      'Look at your painting, and recall one real moment that went into it.',
    ),
  },
];

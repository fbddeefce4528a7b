import { type StarterTip, tipContent } from './starter-tip';

export const WEEK_7: readonly StarterTip[] = [
  {
    key: 'side-by-side',
    title: 'Side by Side',
    summary: 'Being together doesn’t have to mean talking.',
    category: 'connection',
    emailSubject: 'Company without conversation',
    content: tipContent(
      [
        'Some of the best company is nearly silent: two people fishing, folding sheets or doing separate crosswords.',
        'If talk tires you, or a friend is low and has no news to offer, suggest something to do alongside each other. Whatever needs saying tends to come out around the second pillowcase.',
      ],
      'Invite someone to share an errand, a chore or a quiet half-hour.',
    ),
  },
  {
    key: 'what-your-body-did',
    title: 'What Your Body Did Today',
    summary: 'Think of what it does rather than how it looks.',
    category: 'movement',
    emailSubject: 'A different kind of mirror',
    content: tipContent(
      [
        'Bodies get a lot of reviews and little thanks. Yours may be sore, or unreliable, or not what you would have ordered, and you don’t have to love it.',
        'Still, today it may have carried shopping, recognised a voice or made someone laugh. Moving can be a way of looking after a colleague of long standing.',
      ],
      'Name one thing that your body did for you, and give it a stretch or a rest in return.',
    ),
  },
  {
    key: 'a-whole-song',
    title: 'Listen to a Whole Song',
    summary: 'Bring the background to the front.',
    category: 'mindfulness',
    emailSubject: 'Four minutes, nothing else',
    content: tipContent(
      [
        'Music mostly accompanies something else now. It may be years since you listened to a piece while doing nothing at all.',
        'Choose one that you know well and follow a single instrument all the way through. There is almost always a part that you have never heard. If music isn’t your thing, give a poem or a picture the same treatment.',
      ],
      'Sit down, press play and stay until the last note has gone.',
    ),
  },
  {
    key: 'this-time-of-year',
    title: 'Only at This Time of Year',
    summary: 'Enjoy something that won’t be here in two months.',
    category: 'gratitude',
    emailSubject: 'What’s in season?',
    content: tipContent(
      [
        'Each stretch of the year has its own goods: a fruit, a slant of light, the smell of rain on a hot road, the excuse to stay in.',
        'It is easy to spend every season waiting for a different one. Knowing that something will soon be gone is a good reason to look at it now.',
      ],
      'Find one thing that belongs to this month, and make a point of it.',
    ),
  },
  {
    key: 'plant-something',
    title: 'Plant Something',
    summary: 'Start a thing that will take its time.',
    category: 'optimism',
    emailSubject: 'A small bet on next month',
    content: tipContent(
      [
        'Putting a seed in a pot is a practical kind of hope. You do your bit, you can’t hurry the rest, and for a while it looks as though nothing is happening.',
        'You don’t need a garden. The root ends of spring onions will regrow in a glass of water on a windowsill, fast enough to see from one day to the next.',
      ],
      'Start something growing where you will pass it daily.',
    ),
  },
  {
    key: 'a-kind-no',
    title: 'A Kind No',
    summary: 'An honest no is better company than a resentful yes.',
    category: 'connection',
    emailSubject: 'How to turn something down',
    content: tipContent(
      [
        'Saying yes to everything feels generous until you start dreading the people you said it to.',
        'A good no is warm, prompt and short. “Thanks for thinking of me. I can’t this month.” If there is a smaller thing that you would gladly do, offer it. A long list of reasons only invites someone to solve them.',
      ],
      'Answer one request that you have been putting off because the answer is no.',
    ),
  },
  {
    key: 'a-map-of-nearby',
    title: 'A Map of Nearby',
    summary: 'Explore the streets that you never have a reason to take.',
    category: 'movement',
    emailSubject: 'What’s ten minutes from your door?',
    content: tipContent(
      [
        'Most of us know a few lines through our neighborhood and nothing of the spaces between. There may be a bench, a mural or a fig tree one turning away.',
        'Collect a few short routes for different days: a level one, a well-lit one, one with somewhere to sit. Then you never have to decide where to go.',
      ],
      'Take one unfamiliar turning, or scout one on a map for tomorrow.',
    ),
  },
];

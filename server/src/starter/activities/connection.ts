import { howTo } from './how-to';
import type { StarterActivity } from './starter-activity';

export const CONNECTION: readonly StarterActivity[] = [
  {
    key: 'hello-by-name',
    name: 'Hello, by Name',
    blurb: 'Greet someone you usually only pass.',
    content: howTo({
      intro:
        'Most workplaces are full of people we almost know. Changing that takes <strong>two minutes</strong>.',
      steps: [
        'Pick someone you often see: at reception, on the other shift, in the corner of a call.',
        'Say hello and give your own name first.',
        'Ask theirs, and repeat it to check that you have it right.',
        'Use it the next time you meet.',
      ],
      why: 'Offering your name first spares them from admitting that they have forgotten it. A few familiar faces can make a large place feel like somewhere you belong.',
      variation:
        'If you work alone, open a message with a personal greeting before you get to the request.',
    }),
    question: 'Why give your own name first?',
    answers: [
      'It shows that you are confident',
      'It keeps the chat short',
      'They may have forgotten it',
      'It helps you remember theirs',
    ],
    correctIndex: 2,
    hint: 'They might be in the same awkward position as you.',
    explanation:
      'Two people can nod for years because each is embarrassed to ask. “I’m Ade, by the way” frees you both.',
  },
  {
    key: 'thinking-of-you',
    name: 'Thinking of You',
    blurb: 'Send a message that asks for nothing.',
    content: howTo({
      intro:
        'People cross our minds all day and never hear about it. Take <strong>two minutes</strong> to tell one.',
      steps: [
        'Choose someone you haven’t been in touch with this week.',
        'Tell them what brought them to mind: a song, a street, a terrible pun.',
        'Add “no need to reply”, and mean it.',
      ],
      why: '“How are you?” can feel like homework to a busy person. A message with no task in it is simply a small present, and it can be opened on any shift or in any time zone.',
      variation: 'Send a photo or a short voice note, or put a real postcard in the post.',
    }),
    question: 'Which message best fits this practice?',
    answers: [
      '“Heard our song. No need to reply.”',
      '“It’s been ages! Tell me all your news.”',
      '“We must meet up. When are you free?”',
    ],
    correctIndex: 0,
    hint: 'Which one leaves them with nothing to do?',
    explanation:
      'All three are friendly, but two hand over a job. Light messages are easier to receive, and easier to send often.',
  },
  {
    key: 'the-second-question',
    name: 'The Second Question',
    blurb: 'Follow up before you take your turn.',
    content: howTo({
      intro:
        'Someone mentions their weekend, and we answer with ours. For <strong>five minutes</strong>, try staying with theirs.',
      steps: [
        'Ask an easy opening question.',
        'Listen for the word that has some life in it.',
        'Ask a second question about that, beginning with <em>what</em> or <em>how</em>.',
        'Leave a pause. Keep your own story and your advice for later.',
      ],
      why: 'A first question is manners. A second, built from what they have just said, shows that you heard, and it is usually where the interesting part begins.',
      variation:
        'It works in writing too. Answer a message with a question about one detail in it.',
    }),
    question: 'A colleague says, “I finally got my allotment.” Which reply is a second question?',
    answers: [
      '“Did I tell you about my tomatoes?”',
      '“What will you plant first?”',
      '“Have you thought of getting raised beds?”',
      '“Nice. Busy day today?”',
    ],
    correctIndex: 1,
    hint: 'Look for the one that stays with their story and offers no advice.',
    explanation:
      'It builds on their words and can’t be answered with yes or no. Advice with a question mark on the end is still advice.',
  },
  {
    key: 'share-a-break',
    name: 'Share a Break',
    blurb: 'Spend a pause you already take with someone else.',
    content: howTo({
      intro: 'You were going to stop anyway. Spend <strong>ten minutes</strong> of it in company.',
      steps: [
        'Invite someone, naming a start and an end: “Tea at three, for ten minutes?”',
        'Make it easy to say no.',
        'Put phones away and find a subject other than work.',
        'Finish when you said you would.',
      ],
      why: 'An open-ended invitation is hard for a busy or shy person to accept. A clear end makes it a small thing to agree to, and an easy one to repeat.',
      variation:
        'Take the break together by phone, or overlap for a few minutes with someone on the incoming shift.',
    }),
    question: 'What makes an invitation to a break easier to accept?',
    answers: [
      'Leaving the time open',
      'Having a work reason for it',
      'Asking in front of the others',
      'Saying when it will end',
    ],
    correctIndex: 3,
    hint: 'Think about what a busy person wants to know before agreeing.',
    explanation:
      'People can say yes when they know the size of the thing. Ending on time is what earns the second break.',
  },
  {
    key: 'five-minute-favour',
    name: 'The Five-Minute Favor',
    blurb: 'Do something that is easy for you and useful to them.',
    content: howTo({
      intro: 'What takes you <strong>five minutes</strong> might take someone else an afternoon.',
      steps: [
        'Notice someone who is stuck or stretched.',
        'Think of what comes easily to you: a shortcut, an introduction, a second look.',
        'Offer that one specific thing, and wait for a yes.',
        'Do it, and keep no score.',
      ],
      why: '“Let me know if you need anything” leaves the other person to think of a task and then ask for it. A specific offer needs only a yes or a no. Asking first matters, because unwanted help is no favor.',
      variation:
        'Do one for whoever comes next: refill the paper, charge the scanner, leave a clear note.',
    }),
    question: 'Which offer is easiest to take up?',
    answers: [
      '“Shout if you need anything at all”',
      '“You look as if you’re struggling”',
      '“Shall I check those totals?”',
    ],
    correctIndex: 2,
    hint: 'Which can be answered in a word?',
    explanation: 'A specific offer does the thinking for them and still leaves them the choice.',
  },
  {
    key: 'cheer-good-news',
    name: 'Cheer Good News',
    blurb: 'Help someone enjoy a thing that went right.',
    content: howTo({
      intro:
        'We know that we should show up for bad news. Good news needs company too, for about <strong>three minutes</strong>.',
      steps: [
        'When someone mentions a success, stop what you are doing.',
        'Show that you are pleased, in your own manner.',
        'Ask them to take you back to it: “Where were you when you heard?”',
        'Save any practical worries for another day.',
      ],
      why: 'Retelling lets a person enjoy the moment again, this time with a witness. A quick “nice one” is kind but ends the story, and a warning deflates it.',
      variation: 'No news going? Ask, “What’s the best thing that has happened this week?”',
    }),
    question: 'A friend has passed their driving test. Which reply helps them enjoy it most?',
    answers: [
      '“Well done. Insurance is steep, mind you.”',
      '“What did the examiner say?”',
      '“Great! I passed first time too.”',
      '“That’s nice.”',
    ],
    correctIndex: 1,
    hint: 'One of these invites them back into the moment.',
    explanation:
      'Asking for the story keeps the light on them. The insurance will still be there tomorrow.',
  },
  {
    key: 'ask-for-a-hand',
    name: 'Ask for a Hand',
    blurb: 'Let someone else be the one who knows.',
    content: howTo({
      intro:
        'If you are usually the helper, this may be the harder direction. It takes <strong>five minutes</strong>.',
      steps: [
        'Pick something small that you would like help or advice with.',
        'Choose a person, and tell them why you thought of them.',
        'Ask clearly, leaving room for a no.',
        'Afterwards, go back and tell them how it turned out.',
      ],
      why: 'Being asked tells someone that you rate them, and makes it easier for them to ask you one day. Reporting back is the step most often missed, and the one that turns a favor into a relationship.',
      variation: 'Ask for a recommendation: a book, a recipe, a good place for lunch.',
    }),
    question: 'Which step is most often missed?',
    answers: [
      'Saying how it turned out',
      'Apologising for the trouble',
      'Offering something in return',
      'Trying everything alone first',
    ],
    correctIndex: 0,
    hint: 'It comes some time after the asking.',
    explanation:
      '“I tried your way and it worked” completes the story for them, and starts the next conversation.',
  },
  {
    key: 'a-standing-date',
    name: 'A Standing Date',
    blurb: 'Turn “we should do this more” into a fixture.',
    content: howTo({
      intro:
        'Friendships seldom end in a quarrel. More often they run out of arrangements. Spend <strong>ten minutes</strong> making one, or keeping it.',
      steps: [
        'Choose someone you always mean to see more of.',
        'Suggest something small that repeats: a call on the first Sunday, soup after the last night shift.',
        'Put it in both calendars.',
        'Agree that when one falls through, the next still stands.',
      ],
      why: 'A fixture is decided once. After that, meeting is what happens unless somebody says otherwise, and nobody has to be the one who always asks.',
      variation:
        'If your rotas keep changing, tie it to an event: “Whenever the new rota comes out, we pick a day.”',
    }),
    question: 'Why does a repeating date tend to outlast one-off plans?',
    answers: [
      'It is ruder to cancel',
      'It makes each meeting feel special',
      'It gives you more to talk about',
      'It is decided only once',
    ],
    correctIndex: 3,
    hint: 'Think about where the effort goes in meeting up.',
    explanation:
      'The arranging is often more work than the meeting. With a fixture, a missed week is only a gap.',
  },
];

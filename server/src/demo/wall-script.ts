/** A post of the demo's wall. People are named by their accounts. */
export interface Scene {
  daysAgo: number;
  time: string;
  by: string;
  text: string;
  likes: number;
  comments?: [by: string, text: string][];
  tags?: string[];
  /** The title of a recipe that it shares. */
  recipe?: string;
}

// biome-ignore format: one scene reads best as one short paragraph
export const WALL_SCRIPT: Scene[] = [
  { daysAgo: 16, time: '08:05', by: 'coordinator', likes: 7,
    text: "We're off! Six weeks, two small things a day. Pick a picture you'd like to look at for a while, and ask me if anything puzzles you.",
    comments: [['owen.pritchard', 'Does walking to the vending machine count?'], ['coordinator', 'Only if you take the one on the fifth floor.']] },
  { daysAgo: 16, time: '09:30', by: 'poster', likes: 5,
    text: "Hello, Larkfield. I'm Paloma, and I'll drop in each week.\n\nFor this first one, **choose things that feel almost too easy**. You can always add more later." },
  { daysAgo: 15, time: '12:50', by: 'maya.rosen', likes: 3, tags: ['participant', 'friend'],
    text: 'First lunchtime walk done. It turns out there has been a duck pond behind the car park all this time.',
    comments: [['participant', 'Four years I have worked here.']] },
  { daysAgo: 14, time: '17:20', by: 'samir.qureshi', likes: 2,
    text: 'Two days in and my canvas is a corner of sky and what may be a cow.' },
  { daysAgo: 13, time: '19:10', by: 'rosa.delgado', likes: 4, recipe: 'Chana Masala',
    text: 'Made this tonight with what was in the cupboard. Double it: the leftovers are better.',
    comments: [['nikhil.rao', 'My mother would tell you to add more ginger. She says that about everything.']] },
  { daysAgo: 12, time: '07:45', by: 'wen.zhao', likes: 1,
    text: 'Left my phone charging in the kitchen overnight. Read eleven pages of an actual book.' },
  { daysAgo: 11, time: '15:00', by: 'caleb.foster', likes: 2,
    text: 'A question for the night shift: which day do you log on, when a shift crosses midnight?',
    comments: [['dana.kowalski', 'I use the day it started. You can still log yesterday.'], ['caleb.foster', 'Found it, thanks.']] },
  { daysAgo: 10, time: '10:15', by: 'friend', likes: 5,
    text: 'Got off the bus two stops early to get a walk in. Then it rained. I regret nothing, apart from the socks.' },
  { daysAgo: 9, time: '09:00', by: 'poster', likes: 6,
    text: 'Week two is when the novelty wears off. It helps to tie each new thing to one that you already do:\n\n| After I… | I will… |\n|---|---|\n| start the kettle | stretch my shoulders |\n| end a call | refill my water |\n| shut the laptop | go once round the block |\n\nWhat would yours be?',
    comments: [['tessa.novak', 'After I sigh at an email, I stand up. I am standing a lot.'], ['hana.kim', 'After the school run, ten minutes outside before I open anything.'], ['poster', 'Both of those are keepers.']] },
  { daysAgo: 9, time: '13:25', by: 'uma.pillai', likes: 0,
    text: 'There is a bowl of clementines in the second-floor kitchen. Please help, I bought a whole crate.' },
  { daysAgo: 8, time: '16:40', by: 'participant', likes: 4,
    text: 'Missed two days and nearly gave up on the whole thing. Logged one glass of water today and a bit of my picture appeared anyway. Back on.',
    comments: [['friend', 'That is the whole trick.'], ['maya.rosen', 'Walk tomorrow?']] },
  { daysAgo: 7, time: '07:30', by: 'freya.dahl', likes: 3, recipe: 'Berry Overnight Oats',
    text: 'Five jars on Sunday, and I have eaten breakfast every day since. A personal record.' },
  { daysAgo: 7, time: '11:55', by: 'emeka.obi', likes: 2,
    text: 'Held our weekly check-in on foot. It took 18 minutes in place of 45, and nobody shared a screen.' },
  { daysAgo: 6, time: '14:10', by: 'kwame.boateng', likes: 3, tags: ['participant'],
    text: 'Priya talked me into the stairs. We are no longer on speaking terms, mainly because neither of us can speak.' },
  { daysAgo: 5, time: '20:05', by: 'lucia.ferraro', likes: 5,
    text: 'Rang my grandmother for the "call someone" activity. An hour later I have three recipes and all of the family news.',
    comments: [['bianca.russo', 'We will be needing those recipes.']] },
  { daysAgo: 4, time: '08:20', by: 'marcus.bell', likes: 1,
    text: 'Does anyone cycle in from the north side? I would like a route that avoids the ring road.',
    comments: [['zoe.kavanagh', 'Take the canal path as far as the old mill. Five minutes longer and much nicer.']] },
  { daysAgo: 4, time: '18:45', by: 'yusuf.demir', likes: 2, recipe: 'Shakshuka',
    text: 'One pan, and both children ate it. I have no higher praise.' },
  { daysAgo: 3, time: '12:35', by: 'tessa.novak', likes: 4,
    text: 'Ate lunch somewhere that was not my desk. Did you all know about this?' },
  { daysAgo: 2, time: '09:05', by: 'poster', likes: 5,
    text: 'Welcome to week three. A small experiment, if you would like one:\n\n1. Look back at what you have logged.\n2. Keep the thing that felt best.\n3. Swap the one you keep putting off.\n\nDropping something that does not suit you is *not* failing at it.' },
  { daysAgo: 2, time: '15:30', by: 'nikhil.rao', likes: 2,
    text: 'Tried five minutes of slow breathing before the budget meeting. The budget is the same, but I was much nicer about it.' },
  { daysAgo: 1, time: '08:50', by: 'coordinator', likes: 3,
    text: 'The gallery is filling up. Have a wander when you get a minute, and leave a kind word on one that you like.' },
  { daysAgo: 1, time: '12:20', by: 'olivia.fontaine', likes: 1,
    text: 'Three nights running in bed before eleven. I have no idea what is happening in any of my shows.' },
  { daysAgo: 1, time: '17:15', by: 'maya.rosen', likes: 6, tags: ['participant', 'friend'],
    text: 'The lunchtime walkers now number seven. We leave the front desk at 12:30 on Tuesdays and Thursdays, and go at the pace of whoever is telling the story.',
    comments: [['quinn.avery', 'Is the route all right for a wheelchair?'], ['maya.rosen', 'Paved and flat all the way round. Come along!'], ['quinn.avery', 'Make that eight, then.'], ['friend', 'I will bring something for the ducks.']] },
  { daysAgo: 1, time: '19:40', by: 'friend', likes: 3, recipe: 'Jollof Rice with Plantain',
    text: 'I came to this one ready to be offended, and had two helpings. Do not tell my aunt.',
    comments: [['kwame.boateng', 'We are going to have to discuss whose jollof this is.']] },
];

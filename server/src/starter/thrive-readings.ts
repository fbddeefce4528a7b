import { installContent, type StarterContent } from './install-content';

/** One for each of the starter behaviours, in their order. */
const READINGS: readonly StarterContent[] = [
  {
    key: 'thanks-that-land',
    title: 'Thanks That Land',
    content: `<p>A general thank-you is pleasant and soon forgotten. One with a detail in it shows that you were paying attention: “You stayed to check those figures, so I got home on time.”</p>
<p>Small, routine work is thanked least, so look there first. If saying it aloud feels awkward, a note does just as well, and it can be read twice.</p>`,
  },
  {
    key: 'ten-minutes-off',
    title: 'Ten Minutes That Are Really Off',
    content: `<p>A break spent talking about the work is a meeting with drinks. Agree at the start that the job stays behind, and go somewhere that you can’t see it from.</p>
<p>If your shifts never meet, take the same break at different times and swap a picture of where you went. Quiet company counts too.</p>`,
  },
  {
    key: 'after-fine-thanks',
    title: 'What Comes After “Fine, Thanks”',
    content: `<p>The first answer to “How are you?” is usually a greeting. A second question says that you meant it. Keep it easy to answer: “What has today been like?” will do.</p>
<p>Then leave a gap, and resist filling it with a story of your own. If they would rather not say more, let it go. They will remember that you asked.</p>`,
  },
  {
    key: 'small-wins',
    title: 'Why Small Wins Are Worth Telling',
    content: `<p>Problems get reported because someone has to deal with them. What went right tends to pass in silence, and a team can end a good week believing that it was a bad one.</p>
<p>Pick something modest: a queue cleared, a stubborn fault found. When a teammate tells you theirs, ask how they did it.</p>`,
  },
  {
    key: 'an-easy-offer',
    title: 'An Offer That Is Easy to Accept',
    content: `<p>“Let me know if you need anything” leaves the other person to think of a job and then to ask for it. Name one yourself: “Shall I take those down to the post room?”</p>
<p>Choose something that you can finish today, do it their way, and take no for an answer cheerfully.</p>`,
  },
  {
    key: 'borrowed-favorites',
    title: 'Borrow Somebody’s Favorite',
    content: `<p>You can work beside someone for years without learning what they cook on a Sunday or play on the way home. Asking for a favorite is a short cut, and nobody has to share more than they want to.</p>
<p>Try theirs within the week, and tell them one thing that you noticed. You don’t have to love it.</p>`,
  },
  {
    key: 'room-for-one-more',
    title: 'Room for One More',
    content: `<p>From the inside, a group feels open to anyone. From the outside, it can look complete. New starters, night staff and people who work from home often wait to be asked.</p>
<p>Give a time and a place, say who else is coming, and make it easy to decline. If they can’t come today, ask again another week.</p>`,
  },
  {
    key: 'one-thing-to-keep',
    title: 'One Thing to Keep',
    content: `<p>When a program ends, its reminders end with it. Look back over these weeks for the one thing that you would miss, and let the rest go without guilt.</p>
<p>Decide when and where it will happen, and tell a teammate. Ask for theirs, and pick a day next month to compare notes.</p>`,
  },
];

export function installThriveReadings(): Promise<void> {
  return installContent('thrive', READINGS);
}

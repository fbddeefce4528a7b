export interface StarterInstructionPage {
  key: string;
  title: string;
  summary: string;
  /** HTML. */
  content: string;
}

export const STARTER_INSTRUCTION_PAGES: readonly StarterInstructionPage[] = [
  {
    key: 'getting-started',
    title: 'Getting Started',
    summary: 'From your first sign-in to the first piece of your painting.',
    content: `<p>Brushwork turns small daily activities into a painting. Setting up takes a few minutes, and after that about a minute a day is enough to keep your log.</p>
<h2>Set up</h2>
<ol>
<li>Follow the welcome steps. If you leave part of the way through, you come back to the first one that is missing.</li>
<li>Choose a picture from the library or crop a photo of your own, then pick a style and a frame.</li>
<li>Open an activity that appeals to you, read it and answer its question. That adds it to your list.</li>
</ol>
<p>If the program hasn’t started yet, the Studio opens on its first day.</p>
<h2>Each day</h2>
<ol>
<li>Do one of your activities.</li>
<li>Log it in the Studio, checking that the date is the one you mean.</li>
<li>Watch your points uncover more of the painting.</li>
</ol>
<h2>Each week</h2>
<p>New activities unlock as the weeks go by, and the earlier ones stay. Try what is new, keep what suits you, and adapt anything to your body and your hours.</p>`,
  },
  {
    key: 'logging-activities',
    title: 'Logging Your Activities',
    summary: 'How to record a day, catch up on one and correct a mistake.',
    content: `<p>You can log once you have a picture in progress and at least one activity on your list.</p>
<h2>Log an activity</h2>
<ol>
<li>In the Studio, choose the day. Working past midnight? Yesterday is offered too.</li>
<li>Choose the activity that you did.</li>
<li>Say how it felt, if you like. Your answer never changes your points.</li>
</ol>
<p>Each activity can be logged once a day, and there is a daily limit on how many you can log.</p>
<h2>Catch up</h2>
<p>Go back to any day that is still open and log it in the same way. You can’t log ahead. After the program ends there is usually a short time in which to fill in its last days.</p>
<h2>Correct a mistake</h2>
<p>Open the day and unlog the activity. Its points come off your total, but a painting that you have finished stays finished.</p>`,
  },
  {
    key: 'making-a-painting',
    title: 'Making and Sharing a Painting',
    summary: 'Choosing a picture, revealing it and deciding who sees it.',
    content: `<p>Every painting starts as an outline and is uncovered in pieces as you earn points.</p>
<h2>Begin</h2>
<ol>
<li>Pick a library picture, or upload and crop a photo that you have the right to use. Clear shapes and good light work best.</li>
<li>Choose a style. More styles unlock as the weeks go by.</li>
<li>Choose a frame.</li>
</ol>
<h2>Finish</h2>
<p>When the last piece is revealed, post the painting to the gallery or keep it private. Either way it is complete and appears in My Art. Spare points carry over, so choose your next picture and carry on.</p>
<h2>The bonus</h2>
<p>Each painting of your own that you finish brings a bonus. Where gifts are switched on, you can keep it, decline it, or offer it to a friend or teammate, with or without your name.</p>`,
  },
  {
    key: 'friends-and-teams',
    title: 'Friends, Teams and the Wall',
    summary: 'Ways to take part with other people, where your program includes them.',
    content: `<p>Your organization chooses which of these features to use, so you may not see them all.</p>
<h2>Friends</h2>
<p>Search by name or by a whole e-mail address, and send a request. Friends can tag each other in posts. If you decline a request, the sender isn’t notified.</p>
<h2>Teams</h2>
<ol>
<li>During enrollment, create a team, join one, or use “Find me a team”.</li>
<li>Invite others. A team becomes official, and starts to compete, once it has enough members.</li>
<li>Log as usual. Your points also help to uncover the team’s painting for the week.</li>
</ol>
<p>Teams are ranked by average points, so size alone is no advantage. Each member can give only a share of the weekly painting, which means that finishing it takes the team.</p>
<h2>The wall</h2>
<p>Share what you tried, and cheer other people on. Ask before you post a photo of someone else, and keep customers’ and patients’ details out of it. You can report a post that doesn’t belong, or block a person.</p>`,
  },
];

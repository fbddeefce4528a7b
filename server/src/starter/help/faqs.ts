export interface StarterFaq {
  key: string;
  group: string;
  /** The question. */
  title: string;
  /** The answer, as HTML. It names no value that a promotion can change. */
  content: string;
}

export const STARTER_FAQS: readonly StarterFaq[] = [
  {
    key: 'earning-points',
    group: 'Points',
    title: 'How do I earn points?',
    content: `<p>You earn points by logging an activity, by answering an activity’s quiz correctly for the first time and by accepting a bonus. Some programs also give points for steps, active minutes or particular behaviours.</p>
<p>Your organization sets the amounts.</p>`,
  },
  {
    key: 'reaching-the-goal',
    group: 'Points',
    title: 'What happens when I reach the goal?',
    content: `<p>Enjoy it, and carry on if you like. The goal isn’t a cap, so you keep earning points and finishing paintings.</p>
<p>If your program lets you set a personal goal, it changes only your own progress displays.</p>`,
  },
  {
    key: 'wrong-quiz-answer',
    group: 'Points',
    title: 'Do I lose anything for a wrong quiz answer?',
    content: `<p>No. You get a hint and can try again as often as you like. The right answer earns the same points however many tries it took, and adds the activity to your list.</p>
<p>Quizzes close when the program ends.</p>`,
  },
  {
    key: 'bonus-gifts',
    group: 'Points',
    title: 'What is a bonus, and can I give it away?',
    content: `<p>Each painting of your own that you finish brings one bonus. You can keep it, decline it or offer it to a friend or teammate, who may accept or decline. A gift can’t be passed on again.</p>
<p>If you give anonymously, the recipient isn’t told who you are. If you have nobody to give to, the bonus is credited to you at once.</p>`,
  },
  {
    key: 'forgot-to-log',
    group: 'Logging',
    title: 'I forgot to log. Can I go back?',
    content: `<p>Yes. Choose the day in the Studio and log as usual. Past days normally stay open from the start of the program until a short while after it ends, though your program may limit how far back you can go. Future days can’t be logged.</p>`,
  },
  {
    key: 'night-shifts',
    group: 'Logging',
    title: 'I work nights. Which day do I log?',
    content: `<p>Whichever makes sense to you. Logging always shows its date and offers yesterday, so a shift that crosses midnight can count as one day.</p>
<p>“Today” follows your own time zone, which you can change in Settings.</p>`,
  },
  {
    key: 'daily-limit',
    group: 'Logging',
    title: 'Why can’t I log another activity?',
    content: `<p>Each activity can be logged once a day, and there is a daily limit across all of them, because the program rewards little and often.</p>
<p>You also need a picture in progress. If you have just finished a painting, choose the next one first.</p>`,
  },
  {
    key: 'logged-by-mistake',
    group: 'Logging',
    title: 'How do I undo something I logged by mistake?',
    content: `<p>Open that day and unlog the activity. Its points come off your total. A finished painting stays finished, and logging the activity again doesn’t earn a second bonus.</p>`,
  },
  {
    key: 'adapting-activities',
    group: 'Logging',
    title: 'What if an activity doesn’t suit my body or my job?',
    content: `<p>Adapt it. Do it seated, shorten it or use the variation in its description, and log it as usual. You can also leave it out altogether: no category is compulsory, and new activities unlock each week.</p>`,
  },
  {
    key: 'revealing-a-painting',
    group: 'Paintings',
    title: 'How is my painting revealed?',
    content: `<p>A painting is divided into pieces, and your points uncover them one after another. When the last piece is revealed the painting is complete, and any spare points carry over to your next one.</p>`,
  },
  {
    key: 'own-photo',
    group: 'Paintings',
    title: 'Can I use my own photo?',
    content: `<p>Yes. Upload it, crop it, and choose a style and a frame, and it is repainted in that style. Hidden details in the file, such as where it was taken, are removed.</p>
<p>Use a photo that you have the right to use, and ask anyone in it before you post it to the gallery.</p>`,
  },
  {
    key: 'locked-styles',
    group: 'Paintings',
    title: 'Why are some styles locked?',
    content: `<p>Styles unlock one at a time, week by week, so there is something new to try on later paintings. Once a style has unlocked, it stays available.</p>`,
  },
  {
    key: 'who-sees-paintings',
    group: 'Paintings',
    title: 'Who can see my paintings?',
    content: `<p>When you finish a painting, you choose whether to post it or keep it private. The gallery is for members of your program, and its organisers can download the paintings posted there. Your private paintings appear in My Art.</p>
<p>Remove Art takes a painting out of the gallery, and you keep the points.</p>`,
  },
  {
    key: 'what-staff-see',
    group: 'Privacy',
    title: 'What can my employer see?',
    content: `<p>The staff who run the program can see your registration details, your participation and points, and your answers to evaluations, by name.</p>
<p>They are never shown your notes or messages. Your feelings, including an evaluation’s mood question, and your well-being survey answers reach them only as combined figures for groups of five or more people. Each form says who will see its answers.</p>`,
  },
  {
    key: 'leaderboards',
    group: 'Privacy',
    title: 'Do I have to appear on a leaderboard?',
    content: `<p>No. The individual and friends leaderboards list only people who have opted in.</p>
<p>Your points still count towards the average for your location, and for your team if you join one.</p>`,
  },
  {
    key: 'block-or-report',
    group: 'Privacy',
    title: 'How do I deal with an unwelcome post or person?',
    content: `<p>Report a post and it is hidden for a moderator to review. Only moderators learn who reported it. For a post by one of the program’s experts, use the contact form.</p>
<p>You can also block anyone. That stops messages, requests and tags between you, and hides their posts and comments.</p>`,
  },
  {
    key: 'forgot-password',
    group: 'Account',
    title: 'I can’t sign in. What should I do?',
    content: `<p>Ask for a password reset on the sign-in page. The link in the e-mail works once and lasts for an hour; look in your junk folder if it doesn’t arrive. Several wrong passwords in a row may lock your account for a short time, and a coordinator can unlock it.</p>
<p>If your organization uses single sign-on, sign in through that instead.</p>`,
  },
  {
    key: 'fewer-emails',
    group: 'Account',
    title: 'How do I get fewer e-mails?',
    content: `<p>Choose which e-mails you want under Preferences in Settings, or follow the unsubscribe link in one of them. Unsubscribing from everything stops all but security messages, such as a password reset.</p>`,
  },
  {
    key: 'no-work-email',
    group: 'Account',
    title: 'Do I need a work e-mail address or an app?',
    content: `<p>You don’t need an app: everything works in a phone’s browser.</p>
<p>If you have no work address, use a personal one. Some programs accept only certain e-mail domains, so ask your coordinator if yours is refused.</p>`,
  },
  {
    key: 'erase-my-data',
    group: 'Account',
    title: 'Can I have my data erased?',
    content: `<p>Yes. Open Settings, then My Data, where you can also download a copy first. Erasure removes your data and files, including your paintings, and can’t be undone. In other people’s conversations you appear as “Former participant”.</p>`,
  },
];

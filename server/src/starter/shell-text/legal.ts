import type { StarterContent } from '../install-content';

export const PRIVACY: readonly StarterContent[] = [
  {
    key: 'privacy',
    title: 'Privacy',
    summary: 'What {{program_name}} keeps about you, and who can see it.',
    content: `<h2>In short</h2>
<ul>
<li>Your notes and messages are never shown to the program’s staff.</li>
<li>Your feelings and well-being survey answers reach staff only as totals for five or more people.</li>
<li>Staff can see your name, your {{points}} and what you logged to earn them.</li>
<li>There are no advertisements, and no analytics or trackers from other companies.</li>
</ul>
<h2>What is kept</h2>
<p>Your name, e-mail address, time zone and the profile details that you give. Your password is kept only as a hash. As you take part, the site also keeps your activities, quiz answers, notes, photos, paintings, posts, messages and survey answers, and any requests or feedback that you send. If {{organization_name}} uses a roster, it holds the identifier that admits you.</p>
<p>Photos lose their hidden data, such as where they were taken, when you upload them.</p>
<h2>What other participants see</h2>
<p>Members of your program can see your name and profile picture, what you post, the paintings that you put in the gallery, and your team. You appear on the individual and friends leaderboards only while you are opted in. Your {{points}} also count towards the averages of your team and location. A painting that you keep private stays out of the gallery.</p>
<h2>What staff see</h2>
<p>Coordinators and administrators can see your profile, your activity and your {{points}} by name, and can export them in reports. They can see your registration and evaluation answers by name too, except for your mood, which is treated as a feeling. Each form says who will see its answers.</p>
<p>An administrator can open your account to help you. That is recorded, and they cannot see your private data or change your password while they do.</p>
<p>These limits are built into the site. Whoever runs its servers has technical access to the database and its backups, as with any online service.</p>
<h2>E-mail</h2>
<p>Choose what you receive in Settings, or use the Unsubscribe link in a message. Mail that protects your account, such as a password reset, is always sent.</p>
<h2>Cookies</h2>
<p>Cookies keep you logged in, remember a pilot password for a day, and remember your answer to the cookie question for 90 days. If your program logs idle people out, your browser notes when you were last active. Your e-mail address may be held until you close the tab, to fill in the next form.</p>
<p>If you switch on high contrast or dismiss the app prompt while logged out, a cookie holds that choice until you close your browser. It is kept for longer only if you accept. You can change your answer at the foot of this page.</p>
<h2>Your choices</h2>
<p>In Settings you can correct your details, download your data and erase your account. To ask how long {{organization_name}} keeps your data, <a href="/support/contact">contact us</a>. Erasure removes your data and files; in other people’s conversations you become “Former participant”.</p>`,
  },
];

export const TERMS: readonly StarterContent[] = [
  {
    key: 'terms',
    title: 'Terms of Use',
    summary: 'What you agree to when you take part in {{program_name}}.',
    content: `<h2>Taking part</h2>
<p>{{organization_name}} offers {{program_name}} to the people it invites. You choose whether to take part, and you can stop at any time. Keep to one account, keep your password to yourself, and log only what you did.</p>
<h2>This is not medical advice</h2>
<p>The activities, tips and recipes are general ideas. They do not diagnose or treat anything. Adapt or skip whatever doesn’t suit you, check ingredients against your allergies, and ask a health professional if you are unsure. Nobody watches this site for emergencies: if you need urgent help, call your local emergency number.</p>
<h2>What you share</h2>
<p>Your words and photos stay yours. You allow the site to store them, to repaint your photos, and to show what you post to the members of your program. Coordinators can download paintings that are posted to the gallery. Upload only what you have the right to use, and ask people before you share a picture of them.</p>
<h2>Be a good colleague</h2>
<p>Do not harass anyone, pose as someone else, or pass on what others share here. You can report a post or block a person. Moderators may remove posts and paintings, and staff may remove an account that breaks these terms.</p>
<h2>Scores and dates</h2>
<p>The {{points}} that you earn have no cash value. If {{organization_name}} offers rewards, its own rules govern them. The program may close after its last day, so download any paintings that you want to keep.</p>
<h2>Questions</h2>
<p>The <a href="/legal/privacy">privacy page</a> says what is kept and who sees it. For anything else, <a href="/support/contact">contact us</a>.</p>`,
  },
];

export const OPT_IN: readonly StarterContent[] = [
  {
    key: 'opt_in_participation',
    title: 'Opt-in for Participation',
    summary: 'Put on record that you take part by your own choice.',
    content: `<p>By opting in, you confirm that:</p>
<ul>
<li>You take part in {{program_name}} voluntarily, and know that you can stop at any time.</li>
<li>The program’s staff at {{organization_name}} may see your name, your activity and your {{points}}, as the <a href="/legal/privacy">privacy page</a> describes.</li>
<li>You understand that the program gives general ideas, not medical advice.</li>
</ul>
<p>The date and these words are kept with your account. You can withdraw here whenever you like. Withdrawing removes that record; to have your data erased as well, <a href="/support/contact">contact us</a>.</p>`,
  },
];

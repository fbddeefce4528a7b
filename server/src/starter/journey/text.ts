import { installContent, type StarterContent } from '../install-content';

const PRESTART: StarterContent[] = [
  {
    key: 'message',
    title: 'Welcome, {{first_name}}',
    content: `<p>{{organization_name}} has set aside {{weeks}} weeks for something simple: a few minutes a day that are just for you.</p>
<p>You need no equipment, and no talent for art. Setting up takes about three minutes, and you can stop and come back at any point.</p>`,
  },
  {
    key: 'basics',
    title: 'Small habits paint a picture',
    content: `<ol>
<li><strong>Choose a picture.</strong> It hangs in your Studio as a pencil outline.</li>
<li><strong>Do one small thing.</strong> Take a short walk, thank someone, or sit quietly for a minute.</li>
<li><strong>Watch it fill with paint.</strong> {{works_point_value}} {{points}} finish a painting, and then you start another.</li>
</ol>`,
  },
  {
    key: 'emotional_survey',
    title: 'Where are you starting from?',
    content:
      '<p>You will be asked again in the last week, so that you can see what has changed. There are no right answers.</p>',
  },
  {
    key: 'team',
    title: 'Paint with a team',
    content: '<p>A team shares a canvas each week. Join one, start your own, or decide later.</p>',
  },
  {
    key: 'logging',
    title: 'A minute a day',
    content: `<ol>
<li><strong>Build your list.</strong> Read an activity and answer its one question to add it, for {{trivia_points}} {{points}}.</li>
<li><strong>Log what you do.</strong> Each activity earns {{entry_points}} {{points}}, and you can log up to {{max_activities_day}} a day.</li>
<li><strong>Missed a day?</strong> You can go back and fill it in until {{logging_ends_on}}.</li>
</ol>`,
  },
  {
    key: 'goal',
    title: 'Choose your goal',
    content:
      '<p>The program suggests {{goal}} {{points}} in {{weeks}} weeks. Pick what suits your life now. You can change it later in Settings.</p>',
  },
];

const HOW_IT_WORKS: StarterContent[] = [
  {
    key: 'activities',
    title: 'Build your list',
    content:
      '<p>New activities unlock each week, and they stay. Read one and answer its question to add it to your list. A right answer earns {{trivia_points}} {{points}}, and you can try as often as you like.</p>',
  },
  {
    key: 'logging',
    title: 'Log what you do',
    content:
      '<p>Each activity that you log earns {{entry_points}} {{points}}, up to {{max_activities_day}} a day. Say how it left you feeling: every answer earns the same. Earlier days stay open until {{logging_ends_on}}.</p>',
  },
  {
    key: 'painting',
    title: 'Watch your painting appear',
    content:
      '<p>Your {{points}} brush in the picture in your Studio, part by part. {{works_point_value}} {{points}} finish it, and any left over go towards the next. A new painting style unlocks each week.</p>',
  },
  {
    key: 'gallery',
    title: 'Hang it, or keep it',
    content:
      '<p>Post a finished painting to the gallery, or keep it to yourself. Either way it earns a bonus of {{bonus_points}} {{points}}, and it is yours to download.</p>',
  },
];

const LOGGING_UNAVAILABLE: StarterContent[] = [
  {
    key: 'not_started',
    title: 'Logging opens on {{starts_on}}',
    content: '<p>Until then, you can choose your first picture in the Studio.</p>',
  },
  {
    key: 'ended',
    title: 'Logging has ended',
    content:
      '<p>The last day to log was {{logging_ends_on}}. Your paintings and the activities are still here.</p>',
  },
];

const POPUPS: StarterContent[] = [
  {
    key: 'home_started',
    title: 'Welcome to your Studio',
    content:
      '<p>The program is under way, so you can begin today. Choose a picture, log an activity, and watch the first paint go on.</p>',
  },
  {
    key: 'home_prestart',
    title: 'Your Studio is ready',
    content:
      '<p>Painting starts on {{starts_on}}. Choose a picture now, and its outline will be waiting for you on the first day.</p>',
  },
  {
    key: 'previous_art',
    title: 'Your earlier paintings are here too',
    content: '<p>Use the arrows on the wall to look back at the ones that you have finished.</p>',
  },
  {
    key: 'add_activities',
    title: 'Start with one activity',
    content: '<p>Open any that appeals to you. Once it is on your list, you can log it daily.</p>',
  },
  {
    key: 'logging',
    title: 'Done one? Log it',
    content: '<p>Open it from your list, and say how it left you feeling.</p>',
  },
  {
    key: 'read_quiz',
    title: 'The answer is in the text',
    content: '<p>Read first, then take the quiz. A wrong answer costs nothing.</p>',
  },
  {
    key: 'show_original',
    title: 'See where it began',
    content: '<p>View original shows the picture that this was painted from.</p>',
  },
];

export async function installJourneyText(): Promise<void> {
  await installContent('prestart', PRESTART);
  await installContent('logging', HOW_IT_WORKS);
  await installContent('unavailable_how_it_works', LOGGING_UNAVAILABLE);
  await installContent('popup_tooltips', POPUPS);
}

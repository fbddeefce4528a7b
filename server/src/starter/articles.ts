export interface StarterArticle {
  /** Dash-case; also names the picture, `content/articles/<key>.webp`. */
  key: string;
  category: 'learn' | 'resources';
  title: string;
  summary: string;
  /** HTML. */
  content: string;
}

export const STARTER_ARTICLES: readonly StarterArticle[] = [
  {
    key: 'habits-that-fit',
    category: 'learn',
    title: 'Building a Habit That Fits Your Life',
    summary:
      'How to choose a small practice, find it a place in the day and get back to it after a gap.',
    content: `<p>Most advice about habits imagines a person with a free hour each morning and the same timetable every week. If that isn’t you, the trouble may never have been your willpower. A habit is a piece of design, and it has to be designed for the life that you really have.</p>
<h2>Choose something you would like to have done</h2>
<p>Begin with appetite. Of all the things that might be good for you, which one do you feel a small pull towards? Ten minutes outside and ten minutes with a notebook are both worth having, and the better one is whichever you will still be doing in a month.</p>
<p>Then make it definite. “Be more mindful” can’t be done or left undone. “Take five slow breaths before I start the engine” can.</p>
<h2>Shrink it until it survives a bad day</h2>
<p>Picture your most tiring day of the past month, and ask what you could have managed on it. That is the size of your habit. It may look laughable: one line, one stretch, one message. But at first you are only practising starting, and starting is the same job whether two minutes follow or twenty.</p>
<h2>Give it a cue and clear its path</h2>
<ul>
<li><strong>Attach it to an event.</strong> “After I hang up my coat” works on any shift; “at seven” doesn’t.</li>
<li><strong>Put the equipment in the way.</strong> A notebook on the pillow has to be picked up.</li>
<li><strong>Mark the finish.</strong> Log it, tick it or just think “done”. A habit likes a full stop.</li>
</ul>
<h2>Plan for the gap</h2>
<p>You will miss days. Decide now that a missed day needs no apology and no double helping, and that the way back is the smallest version at the next cue. If you keep missing, read that as information. Is the habit too big? Is the cue unreliable? Do you simply dislike it? Change one thing and try for another week.</p>
<h2>Know when it has taken</h2>
<p>There is no fixed number of days. It depends on the person, the habit and the month you are having. The sign to watch for is a faint sense of something missing when you skip it. When that arrives, you can let the habit grow a little, or leave it just as it is and start another.</p>`,
  },
  {
    key: 'hope-with-its-eyes-open',
    category: 'learn',
    title: 'Hope with Its Eyes Open',
    summary: 'Optimism and gratitude without pretending that everything is fine.',
    content: `<p>Being told to look on the bright side can make a bad day worse. It suggests that the problem is your attitude, when the problem may be the rent, the rota or someone you love being ill. If that is what optimism and gratitude mean, it is reasonable to want no part of them. There is a more useful version of each.</p>
<h2>Optimism is about what happens next</h2>
<p>You don’t have to believe that things will turn out well. It is enough to believe that they aren’t yet settled, and that something you do might count. That belief is compatible with a very clear view of what is wrong. In fact it needs one, since you can’t mend what you won’t look at.</p>
<p>After a setback, listen to how you explain it to yourself, and put three questions to the explanation:</p>
<ul>
<li><strong>How long?</strong> Is this for ever, or is it this week?</li>
<li><strong>How wide?</strong> Is it everything, or one part of one job?</li>
<li><strong>Whose doing?</strong> Which part was mine, and which was luck, timing or other people?</li>
</ul>
<p>Sometimes the honest answers are grim. More often the first draft was an exaggeration, and the corrected one has a next step in it.</p>
<h2>Gratitude is about the whole picture</h2>
<p>Attention goes to trouble, as it should. The side effect is that whatever is going well drops out of view. Gratitude is the deliberate work of putting it back, so that the picture is complete. The trouble stays in the picture too.</p>
<p>It follows that gratitude is never a debt or a reason to put up with things. You can be thankful for your colleagues and still say that there are too few of them.</p>
<h2>When it rings false</h2>
<p>If an exercise makes you feel guilty or hollow, go smaller and more physical: the water was hot, the bus was on time. If that doesn’t help, put it down and choose something else, such as moving or ringing a friend. In grief or a crisis, getting through the day is plenty.</p>
<h2>Offering it to others</h2>
<p>These are practices to choose for yourself, and they seldom work as advice. When someone is struggling, avoid any sentence that starts with “at least”. Try “That sounds hard”, and stay. If there is a bright side, they will find it sooner with company.</p>`,
  },
  {
    key: 'attention-for-busy-people',
    category: 'learn',
    title: 'Mindfulness for People Who Can’t Sit Still',
    summary: 'What paying attention involves, and how to practise it in a noisy day.',
    content: `<p>Many people try mindfulness once, find that their head is full of shopping lists and conclude that they are bad at it. But noticing the shopping lists was the exercise. Nobody’s mind goes blank on request.</p>
<h2>The whole method</h2>
<ul>
<li>Choose something that is happening now, and rest your attention on it.</li>
<li>Sooner or later, notice that you are thinking about something else.</li>
<li>Go back, without telling yourself off.</li>
</ul>
<p>That is all, and it goes round as many times as it needs to. The valuable moment is the second one. It is the same moment in which you notice that you have read a paragraph three times, or stopped listening to your daughter, or are about to send a message that you will regret.</p>
<h2>Pick an anchor that suits you</h2>
<p>The breath is traditional because it is always to hand, but there is nothing compulsory about it. Restless people often do better with something that moves: footsteps, the push of a wheel rim, a cloth going over a counter. Sounds are good in a busy place. If you live with pain, an anchor outside the body, such as a view or a piece of music, may be kinder.</p>
<h2>Use the joins in the day</h2>
<p>You needn’t find extra time. Look for the places where one thing ends and another begins: washing your hands between tasks, waiting for a call to connect, the moment after you switch off the engine. Choose one, and let it be a few seconds in which you do only that. Keep inward-looking exercises for times when you aren’t driving or responsible for machinery.</p>
<h2>What to expect</h2>
<p>Sometimes you will feel calmer. Sometimes you will discover that you are tired, cross and in need of lunch. Both count as success, because the aim is to know what is going on while there is still time to do something about it. Boredom is common too, and can be examined like anything else.</p>
<h2>When to stop</h2>
<p>Turning inwards doesn’t suit everyone at every time. If it stirs up panic or painful memories, open your eyes, look round the room and name a few things you can see. You are free to leave the practice there, or to take it up with a qualified professional. There are plenty of other ways to look after a day.</p>`,
  },
  {
    key: 'well-on-shifts',
    category: 'resources',
    title: 'A Field Guide to Odd Hours',
    summary:
      'Keeping small routines and close friendships going on nights, earlies and rotating shifts.',
    content: `<p>The world is arranged for people who sleep at night and rest at weekends. If you work while it sleeps, a good deal of ordinary advice needs translating. Here are some translations to try; keep the ones that suit your rota.</p>
<h2>Count from when you wake</h2>
<p>Forget morning and evening. Every working day has the same four landmarks wherever they fall on the clock: waking, the main break, leaving work and going to bed. Pin a small practice to one of those and it will travel with you from earlies to lates.</p>
<p>When you log an activity, you choose its date. If your shift crosses midnight, you can put it down to yesterday. Pick one way of counting and stay with it.</p>
<h2>Defend your night, even at noon</h2>
<ul>
<li>Make the room as dark, cool and quiet as you can. An eye mask and earplugs are a cheap start.</li>
<li>Put your sleeping hours where the household can see them, and a note by the doorbell.</li>
<li>Set your phone to let through only the people who might really need you.</li>
<li>Keep the same short wind-down whatever the hour.</li>
</ul>
<p>If you are too sleepy to drive home safely, don’t set off. Rest first or find another way back. If poor sleep goes on and on, tell a doctor or your occupational health service, and mention your shift pattern.</p>
<h2>Pack for the hour when everything is shut</h2>
<p>Decide what you will eat before you are tired. Soup in a flask, egg cups and overnight oats can all be made ahead, and you will find them among the recipes. Sit down to eat, away from the work if you can.</p>
<h2>Stay in people’s lives</h2>
<p>Friends stop inviting someone who is always working, usually out of tact. Send them your rota and make the first offer. Breakfast can be as sociable as dinner. At home, leave traces for people you keep missing: a note in a lunch box, a voice message, a crossword that you fill in by turns.</p>
<h2>Go gently on changeover days</h2>
<p>The day after a run of nights is for recovering, so don’t plan it as a day off. Choose the smallest activity on your list, or none. And enjoy what odd hours do offer: empty roads, quiet shops and a great many sunrises.</p>`,
  },
  {
    key: 'movement-for-every-body',
    category: 'resources',
    title: 'Movement for Every Body',
    summary: 'How to adapt any activity to your energy, your mobility and your job.',
    content: `<p>There is no standard body, so there can be no standard way to do a movement activity. Each one here is a suggestion with a purpose behind it: to change position, to get some air, to enjoy a song. Any version that serves the purpose is the real thing, and you should log it as such.</p>
<h2>Four things you can change</h2>
<ul>
<li><strong>Position.</strong> Most standing movements can be done seated, and many lying down. Use a stable chair, or put your brakes on.</li>
<li><strong>Range.</strong> A reach can go to the ceiling or to the table. Use the part of the movement that is comfortable.</li>
<li><strong>Support.</strong> A wall, a counter, a stick or a friend’s arm is equipment, like any other.</li>
<li><strong>Time.</strong> Ten minutes can be five lots of two, with as much rest between as you like.</li>
</ul>
<h2>Judge effort from the inside</h2>
<p>Speed and distance say little about how hard a person is working. Talking is a handier guide: if you can speak in full sentences, the effort is easy to moderate, which is all that these activities ask. Stop if you feel pain, dizziness or unusual breathlessness, and get urgent help for chest pain.</p>
<h2>If you sit for most of the day</h2>
<p>Aim for frequent small changes. Shift your weight, reach overhead, turn to look behind you. If you push a wheelchair, your shoulders already do a great deal, so gentle opening movements and rest may be more welcome than extra pushing.</p>
<h2>If your job is physical</h2>
<p>You may need no more effort at all, only a different kind of movement: slow where work is fast, loose where it is braced, and chosen by you. A few easy stretches after a shift are a complete activity.</p>
<h2>If your energy is limited</h2>
<p>With some conditions, doing more on a good day is paid for over the days that follow. Stay within what you know you can recover from, and don’t let a leaderboard argue you out of it. The other categories earn points in just the same way.</p>
<p>This is general information. If you have a health condition or an injury, are pregnant or are unsure what is safe, ask a clinician who knows you, and put their advice ahead of anything here.</p>`,
  },
  {
    key: 'when-small-steps-are-not-enough',
    category: 'resources',
    title: 'When Small Steps Aren’t Enough',
    summary:
      'Where to turn for more support, how to ask for it and how to be there for a colleague.',
    content: `<p>A thank-you note and a turn round the block can improve an ordinary day. They are not treatment, and they can’t fix debt, bullying, grief or an impossible workload. Needing more than this program offers doesn’t mean that you did it wrong.</p>
<p><strong>If you or someone else is in immediate danger, or you think you might act on thoughts of suicide or self-harm, call your local emergency number or a crisis line now.</strong> Nobody monitors your notes or feelings here, so please tell a person directly.</p>
<h2>When to talk to someone</h2>
<p>You don’t have to reach any particular level of bad. It is worth a conversation if low mood or worry is hanging on, if sleep or appetite has changed, if you are avoiding people, if you are leaning on drink or anything else to get through, or if someone who knows you has said that they are concerned.</p>
<h2>Where to start</h2>
<ul>
<li><strong>A doctor or other health professional</strong>, for anything that affects your body, mood or sleep.</li>
<li><strong>An employee assistance service</strong>, if your employer has one. Ask at the start what is kept confidential.</li>
<li><strong>A manager, HR or a union or staff representative</strong>, when the cause is the work itself.</li>
<li><strong>A free advice service</strong>, for money, housing or legal trouble.</li>
<li><strong>Someone you trust</strong>, who can sit with you while you make the call.</li>
</ul>
<h2>What to say</h2>
<p>The first sentence is the hardest, so prepare it. “I haven’t been myself for a few weeks and I’d like some help” is enough. Jot down when it began and what has become harder. If the first person you try isn’t helpful, that is a reason to try a second.</p>
<h2>If you are worried about a colleague</h2>
<p>Choose a private moment and say what you have seen, without diagnosing: “You’ve been quiet lately, and I wondered how you are.” Listen more than you speak. Ask what would help, and offer something specific, such as finding a phone number. Don’t promise secrecy if someone’s safety is at stake.</p>
<p>Ask again in a few days, and keep including them in ordinary things. You can be a good colleague without being their counsellor, and you may want someone to talk to yourself.</p>`,
  },
];

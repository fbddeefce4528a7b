import { PAST_DAYS } from './crowd';

/** Four activities from the first week, and up to eight more, two a week. */
const QUIZZES = `
  create temporary table offered as
  select id, name, week_available as week, array_position(answers, correct_answer) - 1 as answer,
    row_number() over (partition by week_available order by id) - 1 as place
  from activities where promotion_id = (select id from promotions where is_default);

  create temporary table listed as
  select c.id as user_id, position, o.id as activity_id, o.name, o.answer,
    p.starts_on + 7 * (o.week - 1) as day
  from program p, cast_members c, generate_series(0, 3 + (8 * c.keenness)::int) position, offered o
  where c.keenness > 0 and o.week = greatest(1, position / 2) and o.place = (c.n + position) % 5;
  analyze listed;

  insert into user_activities (user_id, activity_id, date_answered, answer_idx)
  select user_id, activity_id, day, answer from listed order by day, md5(user_id::text);`;

const LOGS = `
  create temporary table active_days as
  select c.id as user_id, day, random() as moment,
    case when random() < 0.7 * c.keenness then 2 else 1 end as logs,
    least(4 + (8 * c.keenness)::int, 4 + 2 * (day / 7)) as choices
  from (select *, random() as roll from cast_members, generate_series(0, ${PAST_DAYS - 1}) day) c
  where roll < keenness;
  analyze active_days;

  -- In order of time, so that one person's rows lie far apart, as they do in a real table.
  create temporary table logs as
  select d.user_id, p.starts_on + d.day as day, l.activity_id, l.name,
    p.starts_on + d.day + d.moment * interval '1 day' as at
  from program p, active_days d, generate_series(1, d.logs) turn, listed l
  where l.user_id = d.user_id and l.position = (d.day + turn) % d.choices
  order by at;

  insert into entry_activities (user_id, recorded_on, activity_id, feels_value, created_at)
  select user_id, day, activity_id, ('{1, 1, 1, 0, -1}'::int[])[1 + floor(5 * random())], at
  from logs;

  insert into entry_notes (user_id, recorded_on, notes)
  select user_id, p.starts_on + day, 'Did this on the bus. Easier than I expected.'
  from program p, active_days where random() < 0.08;`;

/** The paintings have rows but no files: no measured call reads one. */
const WORKS = `
  create temporary table canvases as
  with choices as (
    select l.id as picture_id, l.file_id, s.id as style_id, s.renderer, s.settings
    from library_pictures l, work_styles s
    where l.promotion_id = (select id from promotions where is_default)),
  painted as (
    insert into paintings (source_file_id, aspect, renderer, settings, seed, status, created_at)
    select distinct file_id, 'square', renderer, settings, 1, 'ready', p.now from choices, program p
    on conflict on constraint paintings_same_inputs do update set status = 'ready' returning *)
  select row_number() over (order by picture_id, style_id) - 1 as n, picture_id, style_id,
    painted.id as painting_id
  from choices join painted using (renderer, settings) where source_file_id = file_id;

  create temporary table earned as
  select user_id, day, sum(sum(points)) over (partition by user_id order by day) as total,
    sum(points) as points
  from (select user_id, day, entry_points as points from logs, program
        union all select user_id, day, trivia_points from listed, program) paid
  group by user_id, day;

  -- Each finished work's bonus was kept, and counts towards the next work.
  create temporary table finished as
  select user_id, day, sequence from earned, program p,
    lateral (select works_point_value - bonus_points as step) cost,
    generate_series(
      greatest(0, total - points - bonus_points)::int / step + 1,
      (total - bonus_points)::int / step) sequence;
  analyze canvases, finished;

  insert into works (
    user_id, promotion_id, sequence, painting_id, works_image_id, style_id, frame_id,
    segments_revealed, completed_on, finalised_at, posted_at, created_at)
  select w.user_id, p.id, w.sequence, v.painting_id, v.picture_id, v.style_id,
    case when v.n is not null then (select min(id) from frames) end,
    case when w.day is null then 0 else 20 end, w.day, w.day,
    case when random() < 0.4 then w.day end, coalesce(w.day, p.today - 1)
  from program p, (
    select user_id, sequence, day, true as has_picture from finished
    union all
    select c.id, count(f.user_id) + 1, null, c.keenness > 0
    from cast_members c left join finished f on f.user_id = c.id group by c.id, c.keenness) w
  left join canvases v
    on w.has_picture and v.n = (w.user_id + 31 * w.sequence) % (select count(*) from canvases)
  order by w.day;
  analyze works;

  insert into work_bonuses (work_id, owned_by_id, points, applied)
  select w.id, user_id, bonus_points, true from works w, program p
  where w.promotion_id = p.id and completed_on is not null;`;

const LEDGER = `
  insert into point_entries (user_id, recorded_on, source, source_key, label, points, created_at)
  select user_id, day, 'activity', day || ':' || activity_id, logs.name, entry_points, at
  from logs, program
  union all
  select user_id, day, 'quiz', activity_id::text, 'Quiz: ' || listed.name, trivia_points, day
  from listed, program
  union all
  select user_id, completed_on, 'bonus', b.id::text, 'Bonus', b.points, completed_on
  from work_bonuses b join works w on w.id = b.work_id join program p on p.id = w.promotion_id
  order by 7;
  analyze point_entries;

  insert into scores (user_id, promotion_id, total_points, days_logged)
  select c.id, p.id, coalesce(total, 0), coalesce(days, 0) from program p, cast_members c
  left join (select user_id, sum(points) as total from point_entries group by 1) paid
    on paid.user_id = c.id
  left join (select user_id, count(*) as days from active_days group by 1) logged
    on logged.user_id = c.id;

  insert into badge_awards (user_id, badge_id, earned_on)
  select user_id, b.id, p.today - 1 from program p, scores s, badges b
  where s.promotion_id = p.id and b.promotion_id = (select id from promotions where is_default)
    and b.category = 'days_logged' and s.days_logged >= coalesce(b.goal2, b.goal);`;

const RANKS = `
  insert into standings (user_id, promotion_id, location_id, is_ranked, points, name)
  select u.id, p.id, location_id, opted_in_individual_leaderboard, total_points,
    lower(first_name || ' ' || last_name)
  from program p join users u on u.promotion_id = p.id join scores s on s.user_id = u.id
  where u.role = 'User';

  insert into score_counts (promotion_id, place, is_ranked, points, people)
  select promotion_id, place, is_ranked, points, count(*)
  from standings join cast_members c on c.id = user_id,
    unnest(array[case when is_ranked then 0 end, location_id]) as place
  where place is not null group by 1, 2, 3, 4;`;

/** Each participant's six weeks, with the totals and ranks that follow from them. */
export const HISTORY = [QUIZZES, LOGS, WORKS, LEDGER, RANKS].join('');

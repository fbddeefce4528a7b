const TEAM_SIZE = 5;

/** Four people in five are on an official team, in a competition that is under way. */
export const TEAMS = `
  create temporary table contest as
  select c.*, (competition_ends_on - competition_starts_on) / 7 + 1 as weeks
  from competitions c where promotion_id = (select id from program);

  insert into teams (competition_id, name, status, member_count, created_at)
  select c.id, 'Team ' || n, 1, ${TEAM_SIZE}, c.enrollment_starts_on
  from contest c, program p, generate_series(0, p.people * 4 / 5 / ${TEAM_SIZE} - 1) n;

  insert into team_members (user_id, competition_id, team_id, is_leader, weekly_points, created_at)
  select m.id, c.id, t.id, m.n % ${TEAM_SIZE} = 1,
    array_agg(coalesce(paid.points, 0) order by w.week), t.created_at
  from contest c join teams t on t.competition_id = c.id
  join cast_members m on t.name = 'Team ' || (m.n - 1) / ${TEAM_SIZE}
  cross join generate_series(1, c.weeks) w (week)
  left join (
    select user_id, (recorded_on - competition_starts_on) / 7 + 1 as week, sum(points) as points
    from point_entries, contest group by 1, 2) paid on paid.user_id = m.id and paid.week = w.week
  group by m.id, m.n, c.id, t.id;

  with weeks as (
    select team_id, week, sum(points) as earned,
      least(works_value, sum(least(points, ceil(works_value / ${TEAM_SIZE}.0)))) as given
    from contest c join team_members m on m.competition_id = c.id,
      unnest(weekly_points) with ordinality w (points, week)
    group by team_id, week, works_value),
  saved as (
    insert into team_works (team_id, week, points, completed_at)
    select team_id, week, given,
      case when given >= works_value then competition_starts_on + 7 * week::int - 1 end
    from weeks, contest)
  update teams set total_points = total, avg_points = round(total / ${TEAM_SIZE}.0, 1)
  from (select team_id, sum(earned) as total from weeks group by team_id) totals
  where id = team_id;

  insert into weekly_canvases (competition_id, week, works_image_id, style_id, painting_id)
  select c.id, n, picture_id, style_id, painting_id from contest c, canvases
  where n between 1 and c.weeks;`;

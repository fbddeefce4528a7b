import { TOKEN_PREFIX } from './crowd';

/** Participants, their places, sessions and friends. `cast_members` says how keen each is. */
export const PEOPLE = `
  with regions as (
    insert into locations (promotion_id, name, sequence)
    select id, 'Region ' || n, n from program, generate_series(1, 5) n returning *)
  insert into locations (promotion_id, parent_location_id, name, sequence)
  select promotion_id, id, 'Office ' || sequence || '.' || n, n from regions, generate_series(1, 8) n;

  insert into users (
    promotion_id, location_id, email, first_name, last_name, flags, opted_in_individual_leaderboard,
    email_verified_at, terms_accepted_at, last_login_at, created_at)
  select p.id, offices[1 + n % 40], 'person' || n || '@example.com',
    initcap(translate(left(md5('first' || n % 900), 6), '0123456789', 'aeioulmnrs')),
    initcap(translate(left(md5('last' || n), 8), '0123456789', 'aeioulmnrs')),
    '{"has_seen_tutorial": true}', random() < 0.9, joined, joined, p.now, joined
  from program p, generate_series(1, p.people) n,
    lateral (select p.starts_on - (1 + n % 7) * interval '1 day' as joined) registration,
    (select array_agg(id) as offices from locations
     where promotion_id = (select id from program) and parent_location_id is not null) places;

  -- One in ten never starts. The others log on anything from a tenth to nearly all of the days.
  create temporary table cast_members as
  select id, row_number() over (order by id)::int as n,
    case when random() < 0.1 then 0 else 0.1 + 0.85 * random() end as keenness
  from users where promotion_id = (select id from program) and role = 'User';
  analyze cast_members;

  insert into sessions (
    token_hash, user_id, promotion_id, stay_logged_in, active_at, expires_at, created_at)
  select translate(encode(sha256(('${TOKEN_PREFIX}' || c.id)::bytea), 'base64'), '+/=', '-_'),
    c.id, p.id, true, p.now, p.now + interval '30 days', p.now
  from cast_members c, program p;

  insert into friendships (friender_id, friendee_id, status, created_at, updated_at)
  select a.id, b.id, 'A', p.starts_on, p.starts_on
  from program p, cast_members a, unnest('{1, 2, 7, 40, 311}'::int[]) step, cast_members b
  where b.n = a.n + step and random() < a.keenness;

  insert into follows (user_id, followee_id)
  select friender_id, friendee_id from friendships join cast_members c on c.id = friender_id
  where random() < 0.2;

  insert into blocks (blocker_id, blocked_id, created_at)
  select a.id, b.id, p.starts_on from program p, cast_members a, cast_members b
  where a.n % 200 = 0 and b.n = a.n + 97;`;

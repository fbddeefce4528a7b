import { PAST_DAYS } from './crowd';

/**
 * A post for every five people, with up to 4 comments (1.3 on average) and up to 19 likes (6 on
 * average). The counts follow from a post's place on the wall, so every crowd's first page is alike.
 */
export const WALL = `
  create temporary table drafts as
  select n, (n * 7 % 10) ^ 2 / 20 as comments, (n * 13 % 20) ^ 2 / 19 as likes,
    p.today - n * interval '${PAST_DAYS} days' / (p.people / 5) as at,
    (select string_agg(word, ' ') from (
      select word from regexp_split_to_table((select string_agg(blurb, ' ') from activities), ' ') word
      offset n * 37 % 300 limit 8 + n * 11 % 40) words) as content
  from program p, generate_series(1, p.people / 5) n;

  insert into posts (
    promotion_id, user_id, wallable_type, wallable_id, content, content_html, client_key, created_at)
  select p.id, c.id, 'Promotion', p.id, content, '<p>' || content || '</p>', d.n,
    date_trunc('milliseconds', at)
  from program p, drafts d, cast_members c where c.n = 1 + d.n * 7919 % p.people order by at;

  create temporary table written as
  select id, d.* from posts join drafts d on client_key = d.n::text
  where promotion_id = (select id from program);
  analyze written;

  insert into posts (
    promotion_id, user_id, wallable_type, wallable_id, parent_post_id, content, content_html,
    created_at)
  select p.id, c.id, 'Post', w.id, w.id, words, '<p>' || words || '</p>',
    date_trunc('milliseconds', at + turn * interval '1 minute')
  from program p, written w, generate_series(1, floor(w.comments)::int) turn, cast_members c,
    lateral (select right(w.content, 30 + 10 * turn) as words) reply
  where c.n = 1 + (w.n * 31 + turn * 613) % p.people order by at;

  insert into post_likes (post_id, user_id, created_at)
  select w.id, c.id, at + turn * interval '1 minute'
  from program p, written w, generate_series(1, floor(w.likes)::int) turn, cast_members c
  where c.n = 1 + (w.n * 53 + turn * 211) % p.people order by at;

  insert into post_likes (post_id, user_id, created_at)
  select reply.id, post.user_id, reply.created_at + interval '1 minute'
  from written w join posts post on post.id = w.id join posts reply on reply.parent_post_id = w.id
  where w.n % 3 = 0;

  insert into post_tags (post_id, user_id)
  select distinct on (w.id) w.id, friendee_id
  from written w join posts using (id) join friendships on friender_id = user_id where w.n % 8 = 0;`;

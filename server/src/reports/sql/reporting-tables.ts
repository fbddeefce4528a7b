import { type SQL, sql } from 'drizzle-orm';
import { activitiesOf } from '../../activities/catalogue';
import { badgesOf } from '../../badges/catalogue';
import { isLocatedIn } from '../../dashboard/scope';
import { locations } from '../../promotions/tables';
import { promptsOf, reportedEvaluations } from '../evaluations';
import { localTime, places, programWeek, teamStatusName } from '../expressions';
import { isInDates, type Run } from '../run';

type ColumnType = 'integer' | 'text' | 'boolean' | 'date' | 'timestamp';

/** All that a SQL report can see. Only the columns listed here are copied for it. */
export interface ReportingTable {
  name: string;
  description: string;
  columns: Record<string, ColumnType>;
  /** Its rows belong to participants, and are read a group of people at a time. */
  isPersonal: boolean;
  /** Selects the columns, by name. `people` is the condition on `users` for one group. */
  select: (run: Run, people: SQL) => SQL | Promise<SQL>;
}

/** The promotion's own version of inherited items, as a table to join. */
function itemsAs(alias: string, columns: string, items: object[]): SQL {
  const json = JSON.stringify(items);
  return sql`json_to_recordset(${json}::text::json) as ${sql.raw(`${alias}(${columns})`)}`;
}

export const REPORTING_TABLES: ReportingTable[] = [
  {
    name: 'promotion',
    description: 'One row: the promotion that the report is run for.',
    columns: {
      id: 'integer',
      organization_id: 'integer',
      reseller_id: 'integer',
      name: 'text',
      time_zone: 'text',
      starts_on: 'date',
      ends_on: 'date',
      goal: 'integer',
    },
    isPersonal: false,
    select: ({ scope }) => sql`
      select p.id, organization_id, reseller_id, p.name, time_zone, starts_on, ends_on,
        default_goal as goal
      from promotions p join organizations on organizations.id = organization_id
      where p.id = ${scope.promotion.id}`,
  },
  {
    name: 'locations',
    description: 'A row for each location in scope.',
    columns: {
      id: 'integer',
      name: 'text',
      parent_location_id: 'integer',
      top_level_location_id: 'integer',
      path: 'text',
    },
    isPersonal: false,
    select: ({ scope }) => sql`
      select id, name, parent_location_id, top_id as top_level_location_id,
        array_to_string(path, ' / ') as path
      from ${places(scope.promotion)} locations where ${isLocatedIn(scope, locations.id)}`,
  },
  {
    name: 'participants',
    description: 'A row for each person in scope. The totals ignore the dates of the run.',
    columns: {
      id: 'integer',
      promotion_id: 'integer',
      first_name: 'text',
      last_name: 'text',
      email: 'text',
      identifier: 'text',
      role: 'text',
      location_id: 'integer',
      top_level_location_id: 'integer',
      registered_at: 'timestamp',
      last_login_at: 'timestamp',
      total_points: 'integer',
      days_logged: 'integer',
    },
    isPersonal: true,
    select: ({ scope: { promotion } }, people) => sql`
      select users.id, users.promotion_id, users.first_name, users.last_name, users.email,
        roster.identifier, users.role, users.location_id, place.top_id as top_level_location_id,
        ${localTime(promotion, sql`users.created_at`)} as registered_at,
        ${localTime(promotion, sql`users.last_login_at`)} as last_login_at,
        coalesce(total_points, 0) as total_points, coalesce(days_logged, 0) as days_logged
      from users
      left join scores on scores.user_id = users.id
      left join eligibilities roster on roster.user_id = users.id
      left join ${places(promotion)} place on place.id = users.location_id
      where ${people}`,
  },
  {
    name: 'points',
    description: 'A row for each award of points inside the dates of the run.',
    columns: {
      participant_id: 'integer',
      recorded_on: 'date',
      week: 'integer',
      source: 'text',
      points: 'integer',
    },
    isPersonal: true,
    select: (run, people) => sql`
      select user_id as participant_id, recorded_on, source, points,
        ${programWeek(run.scope.promotion, sql`recorded_on`)} as week
      from users join point_entries on user_id = users.id
      where ${people} and ${isInDates(run, sql`recorded_on`)}`,
  },
  {
    name: 'activity_logs',
    description: 'A row for each activity logged inside the dates of the run.',
    columns: {
      participant_id: 'integer',
      recorded_on: 'date',
      recorded_at: 'timestamp',
      week: 'integer',
      activity: 'text',
      category: 'text',
    },
    isPersonal: true,
    async select(run, people) {
      const { promotion } = run.scope;
      const activities = [...(await activitiesOf(promotion.id)).values()].map(
        ({ id, name, category }) => ({ id, name, category }),
      );
      return sql`
        select user_id as participant_id, recorded_on, item.name as activity, item.category,
          ${localTime(promotion, sql`log.created_at`)} as recorded_at,
          ${programWeek(promotion, sql`recorded_on`)} as week
        from users join entry_activities log on user_id = users.id
        left join ${itemsAs('item', 'id integer, name text, category text', activities)}
          on item.id = activity_id
        where ${people} and is_logged and ${isInDates(run, sql`recorded_on`)}`;
    },
  },
  {
    name: 'works',
    description: 'A row for each work completed inside the dates of the run.',
    columns: {
      participant_id: 'integer',
      sequence: 'integer',
      completed_on: 'date',
      is_posted: 'boolean',
    },
    isPersonal: true,
    select: (run, people) => sql`
      select user_id as participant_id, sequence, completed_on, posted_at is not null as is_posted
      from users join works on user_id = users.id
      where ${people} and ${isInDates(run, sql`completed_on`)}`,
  },
  {
    name: 'badges',
    description: 'A row for each badge earned inside the dates of the run.',
    columns: { participant_id: 'integer', badge: 'text', earned_on: 'date' },
    isPersonal: true,
    async select(run, people) {
      const badges = (await badgesOf(run.scope.promotion.id)).map(({ id, name }) => ({ id, name }));
      return sql`
        select user_id as participant_id, item.name as badge, earned_on
        from users join badge_awards on user_id = users.id
        left join ${itemsAs('item', 'id integer, name text', badges)} on item.id = badge_id
        where ${people} and ${isInDates(run, sql`earned_on`)}`;
    },
  },
  {
    name: 'team_members',
    description: 'A row for each person on a team, with their points in that competition.',
    columns: {
      participant_id: 'integer',
      competition_id: 'integer',
      team_id: 'integer',
      team: 'text',
      team_status: 'text',
      is_leader: 'boolean',
      points: 'integer',
    },
    isPersonal: true,
    select: (_, people) => sql`
      select user_id as participant_id, teams.competition_id, team_id, teams.name as team,
        ${teamStatusName(sql`teams.status`)} as team_status, is_leader,
        (select coalesce(sum(week), 0) from unnest(weekly_points) week) as points
      from users join team_members on user_id = users.id join teams on teams.id = team_id
      where ${people}`,
  },
  {
    name: 'evaluation_answers',
    description:
      'A row for each answer given inside the dates of the run, to the evaluation chosen or to any. Never a mood.',
    columns: {
      participant_id: 'integer',
      evaluation_definition_id: 'integer',
      evaluation: 'text',
      completed_on: 'date',
      question: 'text',
      question_type: 'text',
      answer: 'text',
    },
    isPersonal: true,
    async select(run, people) {
      const promotionId = run.scope.promotion.id;
      const forms = (await reportedEvaluations(promotionId))
        .filter(({ id }) => id === (run.evaluationId ?? id))
        .map(({ id, name }) => ({ id, name }));
      const prompts = (await promptsOf(promotionId)).map(({ id, short_label, type_of_prompt }) => ({
        id,
        label: short_label,
        kind: type_of_prompt,
      }));
      return sql`
        select user_id as participant_id, evaluation_definition_id, form.name as evaluation,
          submitted_on as completed_on, prompt.label as question, prompt.kind as question_type,
          value as answer
        from users join evaluations on user_id = users.id
        join evaluation_answers on evaluation_id = evaluations.id
        join ${itemsAs('form', 'id integer, name text', forms)} on form.id = evaluation_definition_id
        join ${itemsAs('prompt', 'id integer, label text, kind text', prompts)} on prompt.id = prompt_id
        where ${people} and ${isInDates(run, sql`submitted_on`)}`;
    },
  },
];

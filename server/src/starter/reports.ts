import { db } from '../platform/database/database';
import { defaultPromotion } from '../promotions/queries';
import { reports } from '../reports/tables';

type StarterReport = Pick<
  typeof reports.$inferInsert,
  'name' | 'description' | 'fields' | 'filters' | 'sql'
>;

const WHO = ['first_name', 'last_name', 'email', 'identifier', 'location'];

const REPORTS: StarterReport[] = [
  {
    name: 'Registered participants',
    description: 'Everyone who has signed up, and when they last came by.',
    fields: [...WHO, 'registered_on', 'onboarded', 'last_login'],
  },
  {
    name: 'Progress toward the goal',
    description: 'Points, days and finished works for each participant.',
    fields: [...WHO, 'total_points', 'percent_of_goal', 'days_logged', 'works_completed'],
  },
  {
    name: 'Reached the goal',
    description: 'Who has earned a prize or an incentive, and on which day.',
    fields: [...WHO, 'total_points', 'reached_goal_on'],
    filters: [{ field: 'reached_goal', sign: 'is', value: 'Yes' }],
  },
  {
    name: 'Not logging',
    description: 'Who has logged nothing. Choose dates to see who has gone quiet lately.',
    fields: [...WHO, 'registered_on', 'last_login', 'total_points'],
    filters: [{ field: 'days_logged', sign: 'is', value: '0' }],
  },
  {
    name: 'Daily activity',
    description: 'A row for each day on which someone logged or earned points.',
    fields: ['first_name', 'last_name', 'recorded_on', 'week', 'day_activities', 'day_points'],
  },
  {
    name: 'Participation by week',
    description: 'How many people were active each week, and how much.',
    sql: `select week as "Week",
  starts_on + (week - 1) * 7 as "Starts On",
  count(distinct participant_id) as "Active People",
  round(100.0 * count(distinct participant_id) / (select count(*) from participants)) as "Percent of Registered",
  count(*) as "Activities Logged"
from activity_logs, promotion
group by week, starts_on
order by week`,
  },
  {
    name: 'Participation by location',
    description: 'Registration, points and goals reached, for each location.',
    sql: `select coalesce(locations.path, 'No location') as "Location",
  count(*) as "Registered",
  count(*) filter (where days_logged > 0) as "Have Logged",
  round(avg(total_points), 1) as "Average Points",
  count(*) filter (where total_points >= (select goal from promotion)) as "Reached Goal"
from participants
left join locations on locations.id = participants.location_id
group by 1
order by 1`,
  },
  {
    name: 'Popular activities',
    description: 'Which activities are logged most, and by how many people.',
    sql: `select activity as "Activity",
  initcap(category) as "Category",
  count(*) as "Times Logged",
  count(distinct participant_id) as "People"
from activity_logs
group by activity, category
order by 3 desc, 1`,
  },
  {
    name: 'Team rosters',
    description: 'Each team with its members and their points.',
    sql: `select team as "Team Name",
  team_status as "Team Status",
  first_name as "First Name",
  last_name as "Last Name",
  email as "Email",
  is_leader as "Team Leader",
  points as "Points for Team"
from team_members
join participants on participants.id = participant_id
order by competition_id desc, lower(team), is_leader desc, lower(last_name), participant_id`,
  },
  {
    name: 'Evaluation answers',
    description: 'Every answer, by name. How people feel is never included.',
    sql: `select first_name as "First Name",
  last_name as "Last Name",
  evaluation as "Evaluation",
  completed_on as "Completed On",
  question as "Question",
  answer as "Answer"
from evaluation_answers
join participants on participants.id = participant_id
order by lower(last_name), lower(first_name), participant_id, evaluation_definition_id, question`,
  },
  {
    name: 'Evaluation summary',
    description: 'How many people gave each answer to the multiple-choice questions.',
    sql: `select evaluation as "Evaluation",
  question as "Question",
  answer as "Answer",
  count(*) as "People",
  round(100.0 * count(*) / sum(count(*)) over (partition by evaluation_definition_id, question)) as "Percent"
from evaluation_answers
where question_type in ('DROPDOWN', 'CHECKBOX')
group by evaluation_definition_id, evaluation, question, answer
order by evaluation_definition_id, question, 4 desc, answer`,
  },
];

export async function installReports(): Promise<void> {
  const { id: promotion_id } = await defaultPromotion();
  await db()
    .insert(reports)
    .values(
      REPORTS.map((report): typeof reports.$inferInsert => ({
        ...report,
        promotion_id,
        is_custom: false,
        created_by_master: true,
        report_type: report.sql ? 'SQL' : 'Simple',
      })),
    );
}

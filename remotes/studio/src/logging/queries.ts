import type { Activity, QuizResult, UserActivity } from '@brushwork/contracts/api/activities';
import type { Entry, FeelsValue } from '@brushwork/contracts/api/entries';
import {
  bus,
  keptRead,
  queryClient,
  refreshSession,
  usePromotion,
  useQuery,
  useUser,
} from '@brushwork/shared/platform';
import { api } from '../api';
import { type NamedActivity, sendLog, sendUnlog } from '../offline/waiting-logs';
import { refreshWorks } from '../works/queries';

const ENTRIES_KEY = ['studio', 'entries'] as const;
const ACTIVITIES_KEY = ['studio', 'activities'] as const;

type Query<Data> = ReturnType<typeof useQuery<Data>>;

interface Background {
  enabled: boolean;
  meta: { isOptional: boolean };
}

export function useWeekEntries(week: number, background?: Background): Query<Entry[]> {
  const { id } = useUser();
  // A new day opens an entry, so the date is part of the key.
  const { current_date } = usePromotion();
  const read = (): Promise<{ data: Entry[] }> =>
    api('GET /api/users/{id}/entries/week/{week_number}', { params: { id, week_number: week } });
  return useQuery({
    queryKey: [...ENTRIES_KEY, week, current_date],
    queryFn: async () => (await keptRead(`studio/entries/${week}`, read)).data,
    ...background,
  });
}

/** All that has been unlocked so far. One list serves every week's tab. */
export function useActivities(background?: Background): Query<Activity[]> {
  const { id, current_week } = usePromotion();
  const read = (): Promise<{ data: Activity[] }> =>
    api('GET /api/promotions/{promotion_id}/activities', { params: { promotion_id: id } });
  return useQuery({
    queryKey: [...ACTIVITIES_KEY, current_week],
    queryFn: async () => (await keptRead('studio/activities', read)).data,
    ...background,
  });
}

function refresh(queryKey: readonly string[]): void {
  void queryClient.invalidateQueries({ queryKey });
}

function showEntry({ data: saved }: { data: Entry }): void {
  queryClient.setQueriesData<Entry[]>({ queryKey: ENTRIES_KEY }, (entries) =>
    entries?.map((entry) => (entry.recorded_on === saved.recorded_on ? saved : entry)),
  );
  refresh(ENTRIES_KEY);
}

function showActivity(user_activity: UserActivity, more: Partial<Activity> = {}): void {
  queryClient.setQueriesData<Activity[]>({ queryKey: ACTIVITIES_KEY }, (activities) =>
    activities?.map((activity) =>
      activity.id === user_activity.activity_id
        ? { ...activity, ...more, user_activity }
        : activity,
    ),
  );
}

/** The socket says this too, but this tab must be right even while the socket is down. */
function showNewPoints(): void {
  void refreshWorks();
  void refreshSession();
}

/** For points that a day earned by something other than a log. */
export function showExtraPoints(): void {
  refresh(ENTRIES_KEY);
  showNewPoints();
}

/** A change that has to wait has no answer. The screens show it from the outbox meanwhile. */
function showLogged(answer: { data: Entry } | undefined): void {
  if (!answer) return;
  showEntry(answer);
  showNewPoints();
}

export async function logActivity(
  date: string,
  activity: NamedActivity,
  feeling: FeelsValue | null,
): Promise<void> {
  showLogged(await sendLog(date, activity, feeling));
}

export async function unlogActivity(date: string, activity: NamedActivity): Promise<void> {
  showLogged(await sendUnlog(date, activity));
}

export async function saveNote(date: string, notes: string): Promise<void> {
  showEntry(await api('PUT /api/entries/{date}', { params: { date }, body: { notes } }));
}

export async function setListed(activity_id: number, is_active: boolean): Promise<void> {
  const { data } = await api('PUT /api/user_activities/{activity_id}', {
    params: { activity_id },
    body: { is_active },
  });
  showActivity(data);
}

export async function answerQuiz(
  promotion_id: number,
  activity_id: number,
  answer_idx: number,
): Promise<QuizResult> {
  const { data } = await api('POST /api/promotions/{promotion_id}/activities/check_answer', {
    params: { promotion_id },
    body: { activity_id, answer_idx },
  });
  showActivity(data.user_activity, { explanation: data.explanation });
  showExtraPoints();
  bus.publish('trivia.answered', { activity_id });
  return data;
}

bus.subscribe('entry.changed', () => refresh(ENTRIES_KEY));
bus.subscribe('points.changed', () => refresh(ENTRIES_KEY));
bus.subscribe('activity.changed', () => refresh(ACTIVITIES_KEY));

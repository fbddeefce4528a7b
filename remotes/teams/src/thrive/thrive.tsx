import type { BehaviorToTick } from '@brushwork/contracts/api/behaviors';
import {
  bus,
  errorMessage,
  queryClient,
  toast,
  useMutation,
  usePromotion,
  useQuery,
  useUser,
} from '@brushwork/shared/platform';
import { Card, Checkbox, formatDay, pointsText, RichText } from '@brushwork/shared/ui';
import { BookOpen, ChevronDown } from 'lucide-react';
import { Fragment, type ReactElement, type ReactNode, useState } from 'react';
import { api } from '../api';
import { live, refreshTeams } from '../loading/live';
import { Waiting } from '../loading/waiting';
import { useCompetition } from '../navigation/competition';
import teamStyles from '../team/team.module.css';
import styles from './thrive.module.css';

interface TickProps {
  behavior: BehaviorToTick;
  day: BehaviorToTick['days'][number];
  namesDay: boolean;
}

function Tick({ behavior, day, namesDay }: TickProps): ReactElement {
  const promotion = usePromotion();
  const { id, name, points } = behavior;
  const params = { date: day.date, id };
  const mutationKey = ['teams', 'tick', id, day.date];
  // What the user chose last, until the server has caught up with it.
  const [chosen, setChosen] = useState<boolean>();
  const { mutate } = useMutation({
    mutationKey,
    scope: { id: mutationKey.join() },
    mutationFn: (ticked: boolean) =>
      ticked
        ? api('PUT /api/entries/{date}/behaviors/{id}', { params })
        : api('DELETE /api/entries/{date}/behaviors/{id}', { params }),
    onError: (error) => toast.error(errorMessage(error)),
    async onSettled() {
      bus.publish('entry.changed', { date: day.date });
      await refreshTeams();
      if (queryClient.isMutating({ mutationKey }) === 1) setChosen(undefined);
    },
  });
  const facts = [
    namesDay && formatDay(day.date),
    points > 0 && `+${pointsText(points, promotion)}`,
  ];

  return (
    <Checkbox
      label={name}
      hint={facts.filter(Boolean).join(' · ')}
      checked={chosen ?? day.ticked}
      disabled={day.locked}
      onChange={({ target }) => {
        setChosen(target.checked);
        mutate(target.checked);
      }}
    />
  );
}

interface ThriveProps {
  from: string;
  to: string;
  heading: 'h2' | 'h3';
}

/** The behaviours of some days, to tick. Nothing if there are none. */
export function Thrive({ from, to, heading: Heading }: ThriveProps): ReactNode {
  const params = { id: useUser().id };
  const { behavior_label, behavior_feature_label } = useCompetition();
  const query = useQuery({
    ...live('behaviors', from, to),
    queryFn: async () =>
      (await api('GET /api/users/{id}/behaviors', { params, query: { from, to } })).data,
  });
  if (!query.data) return query.isError && <Waiting query={query} name={behavior_label} />;
  if (query.data.length === 0) return null;

  return (
    <Card as="section" className={teamStyles.stack}>
      <Heading>{behavior_feature_label}</Heading>
      {query.data.map((behavior) => (
        <Fragment key={behavior.id}>
          {behavior.description && <p>{behavior.description}</p>}
          {behavior.days.map((day) => (
            <Tick key={day.date} behavior={behavior} day={day} namesDay={from !== to} />
          ))}
          {behavior.reading && (
            <details className={styles.reading}>
              <summary>
                <BookOpen size={20} />
                <span>{behavior.reading.title}</span>
                <ChevronDown size={20} />
              </summary>
              <RichText html={behavior.reading.content_html} />
            </details>
          )}
        </Fragment>
      ))}
    </Card>
  );
}

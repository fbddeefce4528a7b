import type { EditableCompetition } from '@brushwork/contracts/api/competition-editing';
import { SCORING_SETTINGS } from '@brushwork/contracts/program';
import { Alert } from '@brushwork/shared/ui';
import type { ReactElement, ReactNode } from 'react';
import { RecordForm } from '../kit/form/record-form';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Screen } from '../kit/screen';
import { useReturnTo } from '../kit/use-return';
import { TeamsOffNotice } from '../program/notices';
import { api, useCompetitions, useOpenCompetition } from './api';
import {
  blankCompetition,
  type CompetitionValues,
  competitionFields,
  lastDayOf,
} from './competition-fields';
import { spanText } from './wording';

const RECALCULATION = {
  title: 'Recalculate scores?',
  text: 'Warning: Team score will be recalculated. Do you want to save?',
};

function useListPath(): string {
  return `/promotion/${useManagedPromotion().id}/competitions`;
}

function OutsideProgram({ values }: { values: CompetitionValues }): ReactNode {
  const { starts_on, ends_on } = useManagedPromotion();
  const lastDay = lastDayOf(values);
  if (!lastDay || (starts_on <= values.competition_starts_on && lastDay <= ends_on)) return null;
  return (
    <Alert kind="warning">
      The program runs from {spanText(starts_on, ends_on)}. Teams earn nothing on days outside it.
    </Alert>
  );
}

interface CompetitionFormProps {
  record: CompetitionValues;
  /** Undefined for a new one. */
  saved?: EditableCompetition;
}

function CompetitionForm({ record, saved }: CompetitionFormProps): ReactElement {
  const promotion_id = useManagedPromotion().id;
  return (
    <RecordForm
      record={record}
      revision={saved?.revision}
      fields={competitionFields}
      confirm={(values) =>
        saved && SCORING_SETTINGS.some((setting) => values[setting] !== saved[setting])
          ? RECALCULATION
          : undefined
      }
      failure="Could not save Competition"
      save={(body) =>
        saved
          ? api('PUT /api/promotions/{promotion_id}/competitions/{id}', {
              params: { promotion_id, id: saved.id },
              body,
            })
          : api('POST /api/promotions/{promotion_id}/competitions', {
              params: { promotion_id },
              body,
            })
      }
      onSaved={useReturnTo(useListPath())}
    >
      {({ values }) => <OutsideProgram values={values} />}
    </RecordForm>
  );
}

export function NewCompetitionScreen(): ReactElement {
  const promotion = useManagedPromotion();
  return (
    <Screen
      title="Add competition"
      lead="It starts with the default behaviors, one each Thursday."
      back={{ to: useListPath(), label: 'Competitions' }}
    >
      <TeamsOffNotice />
      <Loaded query={useCompetitions()} failure="Competitions could not be found">
        {(others) => <CompetitionForm record={blankCompetition(promotion, others.at(-1))} />}
      </Loaded>
    </Screen>
  );
}

export function CompetitionScreen(): ReactElement {
  return (
    <Screen
      title="Edit competition"
      lead="If you move its start, its behaviors move too, by whole weeks."
      back={{ to: useListPath(), label: 'Competitions' }}
    >
      <TeamsOffNotice />
      <Loaded query={useOpenCompetition()} failure="Competition could not be found">
        {(competition) => (
          <CompetitionForm key={competition.id} record={competition} saved={competition} />
        )}
      </Loaded>
    </Screen>
  );
}

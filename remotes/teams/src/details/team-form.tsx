import type { Team, TeamDetails } from '@brushwork/contracts/api/teams';
import { TEAM_LIMITS } from '@brushwork/contracts/teams';
import { ApiError } from '@brushwork/shared/platform';
import { Checkbox, TextField } from '@brushwork/shared/ui';
import { Form, FormActions, useForm } from '@brushwork/shared/ui/forms';
import { shrinkPhoto } from '@brushwork/shared/ui/picture-picker';
import { type ReactElement, useState } from 'react';
import { api } from '../api';
import { PhotoField, type TeamPhoto } from './photo-field';

const PHOTO_SIDE = 500;

const oops = (reason: string): string =>
  `Oops, ${reason.charAt(0).toLowerCase()}${reason.slice(1)}`;

function reworded(error: unknown): unknown {
  if (!(error instanceof ApiError)) return error;
  const fields = Object.entries(error.fields).map(([name, text]) => [name, oops(text)]);
  return Object.assign(error, {
    errors: error.errors.map(oops),
    fields: Object.fromEntries(fields),
  });
}

/** Undefined keeps the saved photo, and null removes it. */
async function fileIdOf(value: TeamPhoto): Promise<TeamDetails['file_id']> {
  if (typeof value === 'string') return undefined;
  if (!value) return null;
  const body = new FormData();
  body.set('file', await shrinkPhoto(value.photo, PHOTO_SIDE, value.area));
  return (await api('POST /api/files/upload', { body })).data.files[0]?.id;
}

interface TeamFormProps {
  /** Default: a new team. */
  team?: Team;
  label: string;
  save: (details: TeamDetails) => Promise<void>;
}

export function TeamForm({ team, label, save }: TeamFormProps): ReactElement {
  const [photo, setPhoto] = useState<TeamPhoto>(team?.image?.url ?? null);
  const form = useForm({
    initial: {
      name: team?.name ?? '',
      motto: team?.motto ?? '',
      accepts_anyone: team?.accepts_anyone ?? false,
    },
    validate: ({ name }) => ({ name: name.trim() ? undefined : oops("Name can't be blank.") }),
    async submit(values) {
      try {
        await save({ ...values, file_id: await fileIdOf(photo) });
      } catch (error) {
        throw reworded(error);
      }
    },
    failureMessage: oops('Could not save team.'),
  });

  return (
    <Form form={form}>
      <TextField
        label="Team name"
        maxLength={TEAM_LIMITS.nameLength}
        autoComplete="off"
        {...form.text('name')}
        required
      />
      <TextField
        label="Motto (optional)"
        maxLength={TEAM_LIMITS.mottoLength}
        autoComplete="off"
        {...form.text('motto')}
      />
      <PhotoField value={photo} onChange={setPhoto} />
      <Checkbox
        label="Open to anyone"
        hint="People can take a free seat without asking, or be placed in one by “Find me a team”."
        {...form.checkbox('accepts_anyone')}
      />
      <FormActions form={form} label={label} leadsOn />
    </Form>
  );
}

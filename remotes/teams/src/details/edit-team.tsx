import type { Team, TeamDetails } from '@brushwork/contracts/api/teams';
import { toast } from '@brushwork/shared/platform';
import { Button, Dialog } from '@brushwork/shared/ui';
import { Pencil } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { api } from '../api';
import { refreshTeams } from '../loading/live';
import { TeamForm } from './team-form';

export function EditTeam({ team }: { team: Team }): ReactElement {
  const [isOpen, setOpen] = useState(false);

  async function save(body: TeamDetails): Promise<void> {
    await api('PUT /api/teams/{id}', { params: { id: team.id }, body });
    await refreshTeams();
    setOpen(false);
    toast.success('Your updates were saved');
  }

  return (
    <>
      <Button
        variant="secondary"
        icon={<Pencil />}
        aria-label="Edit team"
        onClick={() => setOpen(true)}
      >
        Edit
      </Button>
      <Dialog open={isOpen} title="Edit team" onClose={() => setOpen(false)}>
        <TeamForm team={team} label="Save" save={save} />
      </Dialog>
    </>
  );
}

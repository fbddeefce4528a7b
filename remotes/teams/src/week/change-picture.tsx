import type { TeamWork } from '@brushwork/contracts/api/team-works';
import { usePromotion, useQuery } from '@brushwork/shared/platform';
import { Button, Dialog } from '@brushwork/shared/ui';
import { PictureLibrary } from '@brushwork/shared/ui/picture-picker';
import { Images } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { api } from '../api';
import { useAction } from '../loading/live';
import { Waiting } from '../loading/waiting';

function PictureDialog({ work, onClose }: { work: TeamWork; onClose: () => void }): ReactElement {
  const promotion_id = usePromotion().id;
  const [chosen, setChosen] = useState(work.works_image_id);
  const pictures = useQuery({
    queryKey: ['teams', 'pictures'],
    queryFn: () =>
      api('GET /api/promotions/{promotion_id}/works_images', { params: { promotion_id } }),
  });
  const save = useAction(async () => {
    if (chosen) {
      const params = { team_id: work.team_id, week: work.week };
      await api('PUT /api/teams/{team_id}/works/{week}', {
        params,
        body: { works_image_id: chosen },
      });
    }
    onClose();
  });
  const footer = (
    <Button busy={save.isBusy} onClick={save.run}>
      Paint this picture
    </Button>
  );
  return (
    <Dialog open title={`The picture for week ${work.week}`} footer={footer} onClose={onClose}>
      {pictures.data ? (
        <PictureLibrary pictures={pictures.data.data} value={chosen} onChange={setChosen} />
      ) : (
        <Waiting query={pictures} name="Pictures" />
      )}
    </Dialog>
  );
}

export function ChangePicture({ work }: { work: TeamWork }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button variant="quiet" icon={<Images />} onClick={() => setOpen(true)}>
        Change picture
      </Button>
      {isOpen && <PictureDialog work={work} onClose={() => setOpen(false)} />}
    </>
  );
}

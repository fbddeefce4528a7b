import { Link } from '@brushwork/shared/platform';
import { Alert, Button, buttonClass } from '@brushwork/shared/ui';
import { MapPin, Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Key } from 'react-aria-components';
import { EmptyList } from '../kit/empty-list';
import { Loaded } from '../kit/loaded';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Note, Screen, Stack } from '../kit/screen';
import { DeleteDialog, LocationDialog } from './location-dialogs';
import { LocationTree, type Task } from './location-tree';
import { type Outline, useOutline } from './queries';
import { UploadPanel } from './upload-panel';

/** A larger tree starts folded. */
const MAX_UNFOLDED = 60;

interface Doing {
  task: Task;
  /** For `add`, the new location's parent. */
  id: number | null;
}

interface EditorProps {
  outline: Outline;
  doing: Doing | undefined;
  setDoing: (doing: Doing | undefined) => void;
}

function Editor({ outline, doing, setDoing }: EditorProps): ReactElement {
  const [chosen, setExpanded] = useState<ReadonlySet<Key>>();
  const expanded =
    chosen ?? new Set<Key>(outline.byId.size <= MAX_UNFOLDED ? outline.byId.keys() : []);
  const location = outline.byId.get(doing?.id ?? 0);
  const dialog = {
    outline,
    onClose: () => setDoing(undefined),
    onSaved: (saved: { parent_location_id: number | null }) =>
      setExpanded(new Set([...expanded, saved.parent_location_id ?? 0])),
  };
  return (
    <Stack>
      {outline.roots.length === 0 ? (
        <EmptyList title="No locations yet" icon={<MapPin />}>
          Add them one by one, or from a file.
        </EmptyList>
      ) : (
        <>
          <LocationTree
            outline={outline}
            expanded={expanded}
            onExpandedChange={setExpanded}
            onTask={(task, { id }) => setDoing({ task, id })}
          />
          <Note>
            Drag a location onto another to put it inside, or between two to reorder. By keyboard,
            reach its handle with the arrow keys and press Enter. People and their points move with
            it.
          </Note>
        </>
      )}
      {doing?.task === 'add' && <LocationDialog {...dialog} parentId={doing.id} />}
      {doing?.task === 'edit' && location && (
        <LocationDialog {...dialog} location={location} parentId={location.parent_location_id} />
      )}
      {doing?.task === 'delete' && location && (
        <DeleteDialog location={location} onClose={dialog.onClose} />
      )}
    </Stack>
  );
}

export function LocationsScreen(): ReactElement {
  const { id, flags } = useManagedPromotion();
  const [doing, setDoing] = useState<Doing>();
  return (
    <Screen
      title="Locations"
      lead="People choose one when they register. Leaderboards, reports and local coordinators follow this tree."
      actions={
        <>
          <Link
            to={`/promotion/${id}/locations/settings?mode=locations`}
            className={buttonClass('secondary')}
          >
            Labels
          </Link>
          <Button icon={<Plus />} onClick={() => setDoing({ task: 'add', id: null })}>
            Add a location
          </Button>
        </>
      }
    >
      {!flags.is_location_displayed && (
        <Alert>
          Participants don't see locations until you turn them on under{' '}
          <Link to={`/promotion/${id}/features`}>Features</Link>.
        </Alert>
      )}
      <Loaded query={useOutline(id)} failure="Locations could not be loaded.">
        {(outline) => <Editor outline={outline} doing={doing} setDoing={setDoing} />}
      </Loaded>
      <UploadPanel />
    </Screen>
  );
}

import { ChevronRight, GripVertical, Pencil, Plus, Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  Button,
  Collection,
  DropIndicator,
  type Key,
  Tree,
  TreeItem,
  TreeItemContent,
  useDragAndDrop,
} from 'react-aria-components';
import { useAction } from '../kit/action-button';
import { counted } from '../spreadsheets/findings';
import styles from './locations.module.css';
import { saveDrop } from './move';
import type { Branch, Outline } from './queries';

// React Aria adds an inline style with this id unless the page has one, and the page's security
// policy would refuse it. The style sheet here has its one rule.
const PRESSABLE_STYLE_ID = 'react-aria-pressable-style';
if (!document.getElementById(PRESSABLE_STYLE_ID)) {
  document.head.append(
    Object.assign(document.createElement('template'), { id: PRESSABLE_STYLE_ID }),
  );
}

const TASKS = [
  { task: 'add', label: 'Add inside', Icon: Plus },
  { task: 'edit', label: 'Edit', Icon: Pencil },
  { task: 'delete', label: 'Delete', Icon: Trash2 },
] as const;
export type Task = (typeof TASKS)[number]['task'];

interface LocationTreeProps {
  outline: Outline;
  expanded: ReadonlySet<Key>;
  onExpandedChange: (expanded: Set<Key>) => void;
  onTask: (task: Task, location: Branch) => void;
}

function LocationRow({
  location,
  onTask,
}: { location: Branch } & Pick<LocationTreeProps, 'onTask'>): ReactElement {
  const { id, name, locations, peopleWithin } = location;
  return (
    <TreeItem id={id} textValue={name} className={styles.item}>
      <TreeItemContent>
        <div className={styles.row}>
          <Button slot="drag" className={styles.grip}>
            <GripVertical size={18} />
          </Button>
          <Button slot="chevron" className={styles.chevron}>
            <ChevronRight size={18} />
          </Button>
          <span className={styles.name}>
            {name} <small>{counted(peopleWithin, 'person', 'people')}</small>
          </span>
          {TASKS.map(({ task, label, Icon }) => (
            <Button
              key={task}
              aria-label={`${label} ${name}`}
              className={styles.task}
              onPress={() => onTask(task, location)}
            >
              <Icon size={18} />
            </Button>
          ))}
        </div>
      </TreeItemContent>
      <Collection items={locations}>
        {(child) => <LocationRow location={child} onTask={onTask} />}
      </Collection>
    </TreeItem>
  );
}

export function LocationTree({
  outline,
  expanded,
  onExpandedChange,
  onTask,
}: LocationTreeProps): ReactElement {
  const drop = useAction(saveDrop, { success: 'Saved!', failure: 'Update Parent Location Failed' });
  const at = (key: Key | undefined): Branch | undefined => outline.byId.get(Number(key));
  const { dragAndDropHooks } = useDragAndDrop({
    getItems: (keys) => [...keys].map((key) => ({ 'text/plain': at(key)?.name ?? '' })),
    getAllowedDropOperations: () => ['move'],
    renderDropIndicator: (target) => <DropIndicator target={target} className={styles.gap} />,
    onMove({ keys: [key], target }) {
      const [moved, near] = [at(key), at(target.key)];
      if (!moved || !near || moved === near) return;
      if (target.dropPosition === 'on') onExpandedChange(new Set([...expanded, near.id]));
      void drop.run(outline, moved, near, target.dropPosition);
    },
  });

  return (
    <Tree
      aria-label="Locations"
      className={styles.tree}
      items={outline.roots}
      expandedKeys={expanded}
      onExpandedChange={onExpandedChange}
      dragAndDropHooks={dragAndDropHooks}
    >
      {(location) => <LocationRow location={location} onTask={onTask} />}
    </Tree>
  );
}

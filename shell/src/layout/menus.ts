import type { Session } from '@brushwork/contracts/api/sessions';
import type { MenuEntry } from '@brushwork/contracts/remote';
import { satisfies } from '@brushwork/contracts/tags';

/** How many main entries fit in a phone's bottom bar, and in a wide window's header. */
export const MAIN_CAPACITY = { narrow: 5, wide: 7 };

export interface MenuItem {
  label: string;
  path: string;
  also?: readonly string[];
  icon?: string;
  count: number;
  shortcut?: boolean;
}

export type Menus = Record<MenuEntry['place'], MenuItem[]>;

type Facts = Pick<Session, 'tags' | 'counters' | 'promotion'>;

function labelOf(template: string, promotion: Facts['promotion']): string {
  const labels: Record<string, unknown> = promotion ?? {};
  const label = template.replace(/\{(\w+)\}/g, (_, name: string) => {
    // A list of labels, as for locations, starts with the broadest.
    const [value] = [labels[name]].flat();
    return typeof value === 'string' ? value : name.replace(/_label.*/, '');
  });
  return label.charAt(0).toUpperCase() + label.slice(1);
}

/** The entries that a visitor sees in each place. Main entries that do not fit lead `more`. */
export function menusFor(
  entries: readonly MenuEntry[],
  { tags, counters, promotion }: Facts,
  capacity = MAIN_CAPACITY.narrow,
): Menus {
  const itemsIn = (place: MenuEntry['place']): MenuItem[] =>
    entries
      .filter((entry) => entry.place === place && satisfies(tags, entry.when))
      .toSorted((a, b) => a.order - b.order)
      .map(({ label, path, also, icon, counter, shortcut }) => ({
        label: labelOf(label, promotion),
        path,
        also,
        icon,
        shortcut,
        count: counters[counter ?? ''] ?? 0,
      }));
  const main = itemsIn('main');
  return {
    main: main.slice(0, capacity),
    more: [...main.slice(capacity), ...itemsIn('more')],
    footer: itemsIn('footer'),
    settings: itemsIn('settings'),
  };
}

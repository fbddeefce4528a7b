import {
  type CategoryKey,
  EDITABLE_CATEGORIES,
  isCategoryKey,
} from '@brushwork/contracts/content-categories';
import { Outlet, useParams } from '@brushwork/shared/platform';
import { EmptyState } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { useManagedPromotion } from '../kit/managed-promotion';
import { Screen } from '../kit/screen';
import { OpenCategory } from './open-category';

/** Without a category and a path of its own, it takes them from `content/:category`. */
export function CategoryFrame({
  own,
}: {
  own?: { category: CategoryKey; path: string };
}): ReactElement {
  const base = `/promotion/${useManagedPromotion().id}`;
  const { category = '' } = useParams();
  const key = own?.category ?? category;
  const back = { to: `${base}/content`, label: 'Pages and text' };
  if (!isCategoryKey(key)) {
    return (
      <Screen title="Content" back={back}>
        <EmptyState title="Custom Content could not be found" />
      </Screen>
    );
  }
  const place = own ? { path: `${base}/${own.path}` } : { path: `${back.to}/${key}`, back };
  return (
    <OpenCategory key={key} value={{ ...EDITABLE_CATEGORIES[key], key, ...place }}>
      <Outlet />
    </OpenCategory>
  );
}

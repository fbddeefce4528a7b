import {
  Navigate,
  NavLink,
  usePageTitle,
  useParams,
  usePromotion,
  useUser,
} from '@brushwork/shared/platform';
import { Page, Tabs, tabClass } from '@brushwork/shared/ui';
import type { ReactElement } from 'react';
import { BoardView } from './board-view';
import { boardsOf } from './boards';

export function LeaderboardScreen(): ReactElement {
  const boards = boardsOf(usePromotion(), useUser().id);
  const asked = useParams().board;
  const board = boards.find(({ key }) => key === asked);
  const title = boards.length > 1 ? 'Leaderboards' : 'Leaderboard';
  usePageTitle(title);

  if (!asked && boards[0]) return <Navigate to={`/leaderboard/${boards[0].key}`} replace />;
  if (!board) return <Navigate to="/home" replace />;
  return (
    <Page title={title} lead={board.lead} width="medium">
      {boards.length > 1 && (
        <Tabs label="Leaderboards">
          {boards.map(({ key, label }) => (
            <NavLink key={key} to={`/leaderboard/${key}`} className={tabClass}>
              {label}
            </NavLink>
          ))}
        </Tabs>
      )}
      <BoardView key={board.key} board={board} />
    </Page>
  );
}

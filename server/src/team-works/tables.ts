import { integer, pgTable, primaryKey, uuid } from 'drizzle-orm/pg-core';
import { workStyles } from '../art-supplies/style-tables';
import { libraryPictures } from '../art-supplies/tables';
import { paintings } from '../paintings/tables';
import { instant } from '../platform/database/columns';
import { competitionId, teamId } from '../teams/tables';

/** The picture that every team starts a week with. */
export const weeklyCanvases = pgTable(
  'weekly_canvases',
  {
    competition_id: competitionId(),
    week: integer().notNull(),
    works_image_id: integer()
      .notNull()
      .references(() => libraryPictures.id),
    style_id: integer()
      .notNull()
      .references(() => workStyles.id),
    painting_id: uuid()
      .notNull()
      .references(() => paintings.id),
  },
  (table) => [primaryKey({ columns: [table.competition_id, table.week] })],
);

export const teamWorks = pgTable(
  'team_works',
  {
    team_id: teamId(),
    week: integer().notNull(),
    /** The members' contributions, each held to its maximum. */
    points: integer().notNull().default(0),
    completed_at: instant(),
    /** Both are null unless the leader has chosen another picture than the week's. */
    works_image_id: integer().references(() => libraryPictures.id),
    painting_id: uuid().references(() => paintings.id),
  },
  (table) => [primaryKey({ columns: [table.team_id, table.week] })],
);

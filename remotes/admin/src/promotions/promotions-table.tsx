import type { PromotionRow } from '@brushwork/contracts/api/promotion-list';
import { useUser } from '@brushwork/shared/platform';
import type { ReactElement, ReactNode } from 'react';
import { DASHBOARD_PATH } from '../dashboard/tabs';
import { Note, Tag } from '../kit/screen';
import { DataTable } from '../kit/table/data-table';
import { RowLink } from '../kit/table/row-link';
import type { Column } from '../kit/table/table';
import { dayText } from '../kit/when';
import { PhaseTag } from './phase-tag';
import styles from './promotions.module.css';
import { api } from './queries';

const dayColumn = (heading: string, day: (row: PromotionRow) => string): Column<PromotionRow> => ({
  heading,
  cell: (row) => <span className={styles.day}>{dayText(day(row))}</span>,
});

const COLUMNS: Column<PromotionRow>[] = [
  {
    heading: 'Name',
    cell: (row) => (
      <>
        {row.name} <PhaseTag phase={row.phase} /> {row.is_parent && <Tag>Parent</Tag>}
        <Note>{row.organization.name}</Note>
      </>
    ),
  },
  { heading: 'Subdomain', cell: (row) => <a href={row.url}>{row.subdomain}</a> },
  { heading: '#Weeks', cell: (row) => row.weeks, isNumber: true },
  dayColumn('Reg. Start', (row) => row.registration_starts_on),
  dayColumn('Reg. Ends', (row) => row.registration_ends_on),
  dayColumn('Launch', (row) => row.launch_on),
];

function linksOf(id: number, isMaster: boolean): Record<string, string> {
  const onDashboard = (tab: string): string => `${DASHBOARD_PATH}/${tab}?promotion_id=${id}`;
  const setUp = `/promotion/${id}`;
  return {
    View: isMaster ? setUp : onDashboard('stats'),
    Reports: onDashboard('reports'),
    Users: isMaster ? `${setUp}/users` : onDashboard('participants'),
    ...(isMaster && { EOP: `${setUp}/eop` }),
  };
}

interface PromotionsTableProps {
  among: { organization_id?: number; reseller_id?: number; parent_promotion_id?: number };
  filters?: ReactNode;
}

export function PromotionsTable({ among, filters }: PromotionsTableProps): ReactElement {
  const isMaster = useUser().role === 'Master';
  return (
    <DataTable<PromotionRow>
      label="Promotions"
      queryKey={['admin', 'promotions', among]}
      load={(wanted) => api('GET /api/promotions', { query: { ...wanted, ...among } })}
      search="Search promotions"
      filters={filters}
      empty="No promotions yet"
      columns={COLUMNS}
      actions={({ id, name }) =>
        Object.entries(linksOf(id, isMaster)).map(([label, to]) => (
          <RowLink key={label} to={to} label={label} about={name} />
        ))
      }
    />
  );
}

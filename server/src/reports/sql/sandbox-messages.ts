import type { ReportColumn } from '@brushwork/contracts/api/reports';

export interface SandboxQuery {
  text: string;
  values: (string | null)[];
  timeZone: string;
  limits: { rows: number; columns: number; megabytes: number };
}

/** What the server asks of the sandbox, one at a time. Each gets one reply. */
export type SandboxRequest =
  | { type: 'make-template' }
  | { type: 'open'; template: Uint8Array }
  | { type: 'create-table'; name: string; columns: Record<string, string> }
  | { type: 'insert'; table: string; csv: string }
  | ({ type: 'select' } & SandboxQuery);

export interface Selected {
  columns: ReportColumn[];
  /** Each row as a JSON array, which is parsed only when it is sent on. */
  rows: string[];
}

export type SandboxReply =
  | { type: 'done' }
  | { type: 'template'; template: Uint8Array }
  | ({ type: 'selected' } & Selected)
  | { type: 'failed'; reason: string };

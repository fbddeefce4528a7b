import type { Config, Mode } from '../platform/config';

export interface Option {
  /** The name of its value. Without one, it is a switch. */
  value?: string;
  summary: string;
}

export interface Invocation {
  settings: Config;
  /** The command's one argument, if it takes one. */
  argument: string;
  options: Record<string, string | boolean | undefined>;
}

export interface Command {
  summary: string;
  /** The name of its one argument. */
  takes?: string;
  options?: Record<string, Option>;
  mode: Mode;
  run: (invocation: Invocation) => Promise<void>;
}

/** The command was typed wrongly, as opposed to having failed. */
export class UsageError extends Error {}

export function report(message: string): void {
  console.log(`${message}…`);
}

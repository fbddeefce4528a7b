import { date, integer, timestamp } from 'drizzle-orm/pg-core';
import { now } from '../clock';

// Drizzle infers each table's row type from these builders, so their return types stay inferred.

export const serialId = () => integer().primaryKey().generatedAlwaysAsIdentity();

/** A plain day, read and written as `YYYY-MM-DD`. */
export const day = () => date({ mode: 'string' });

export const instant = () => timestamp({ withTimezone: true });

/** Stamped by the injected clock, never by the database's. A prepared insert must give it. */
export const createdAt = () => instant().notNull().$defaultFn(now);

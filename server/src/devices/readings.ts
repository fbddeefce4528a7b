import type { Reading, ReadingResult, SentReadings } from '@brushwork/contracts/api/devices';
import type { Day } from '../calendar/days';
import { closedReason, windowFor } from '../entries/open-days';
import { invalid } from '../platform/errors';
import { receiveAmounts } from '../thresholds/amounts';
import { type Member, todayFor } from '../users/member';

type DatedReading = Reading & { date: Day };

const hasAmount = ({ steps, minutes }: Reading): boolean =>
  steps !== undefined || minutes !== undefined;

function readingsIn({ readings, ...single }: SentReadings, today: Day): DatedReading[] {
  if (readings && (hasAmount(single) || single.date)) {
    throw invalid('Send either one day or a list of readings, not both.', 'readings');
  }
  const dated = (readings ?? [single]).map((one) => ({ ...one, date: one.date ?? today }));
  const days = new Set<Day>();
  for (const reading of dated) {
    if (!hasAmount(reading)) throw invalid(`Send steps or minutes for ${reading.date}.`);
    if (days.has(reading.date)) throw invalid(`Send one total for ${reading.date}, not several.`);
    days.add(reading.date);
  }
  return dated;
}

/** Each day stands alone: one that is closed does not hold back the others. */
export async function receiveReadings(
  member: Member,
  sent: SentReadings,
): Promise<ReadingResult[]> {
  const results: ReadingResult[] = [];
  for (const { date, ...amounts } of readingsIn(sent, todayFor(member))) {
    const reason = closedReason(windowFor(member), date);
    if (reason) results.push({ date, status: 'refused', reason });
    else results.push({ date, status: 'saved', ...(await receiveAmounts(member, date, amounts)) });
  }
  return results;
}

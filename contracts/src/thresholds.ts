/** What thresholds, daily amounts and devices share between the server and the browser. */

export const THRESHOLD_TYPES = ['Behavior', 'Step', 'Minute'] as const;

export const THRESHOLD_LIMITS = { perPromotion: 200, value: 1000, labelLength: 80 } as const;

/** What is counted for a day, by hand or by a device. */
export const MEASURES = ['steps', 'minutes'] as const;
export type Measure = (typeof MEASURES)[number];

export const MEASURE_OF = { Step: 'steps', Minute: 'minutes' } as const;
export const MEASURE_NAMES: Record<Measure, string> = { steps: 'Steps', minutes: 'Minutes' };
export const MAX_AMOUNT: Record<Measure, number> = { steps: 200_000, minutes: 1440 };

export const DEVICE_LIMITS = {
  perPerson: 10,
  nameLength: 60,
  daysPerCall: 62,
  callsPerHour: 120,
} as const;

/** "8,000 steps", or "1 minute". */
export function amountText(amount: number, measure: Measure): string {
  return `${amount.toLocaleString('en-US')} ${amount === 1 ? measure.slice(0, -1) : measure}`;
}

export function amountRule(measure: Measure): string {
  const max = MAX_AMOUNT[measure].toLocaleString('en-US');
  return `${MEASURE_NAMES[measure]} must be a number from 0 to ${max}.`;
}

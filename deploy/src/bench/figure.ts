export type Unit = 's' | 'ms' | 'MB' | 'KB' | 'requests/s' | 'rounds' | '';

/** What a figure must reach. The last three compare it with its baseline. */
export type Target =
  { atMost: number } | { atMostTimes: number } | { atLeastTimes: number } | { atMostMore: number };

export interface Figure {
  label: string;
  value: number;
  unit: Unit;
  /** What it is compared with, in the same unit. */
  baseline?: { label: string; value: number };
  target: Target;
}

export function isMet({ value, baseline, target }: Figure): boolean {
  if ('atMost' in target) return value <= target.atMost;
  if (!baseline) throw new Error('A relative target needs a baseline.');
  if ('atMostTimes' in target) return value <= baseline.value * target.atMostTimes;
  if ('atLeastTimes' in target) return value >= baseline.value * target.atLeastTimes;
  return value <= baseline.value + target.atMostMore;
}

function amount(value: number, unit: Unit): string {
  const digits =
    Math.abs(value) >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return `${value.toLocaleString('en-US', digits)} ${unit}`.trim();
}

const percent = (share: number): string => `${Math.round(share * 100)}%`;

function againstTarget({ value, unit, baseline, target }: Figure): string {
  if ('atMost' in target) return `target ≤ ${amount(target.atMost, unit)}`;
  const base = baseline?.value ?? Number.NaN;
  if ('atMostTimes' in target)
    return `${(value / base).toFixed(2)}×, target ≤ ${target.atMostTimes}×`;
  if ('atLeastTimes' in target)
    return `${percent(value / base)}, target ≥ ${percent(target.atLeastTimes)}`;
  const sign = value < base ? '' : '+';
  return `${sign}${amount(value - base, unit)}, target ≤ +${amount(target.atMostMore, unit)}`;
}

/** One line: the figure, its baseline, and how it stands against its target. */
export function describeFigure(figure: Figure): string {
  const { label, value, unit, baseline } = figure;
  return [
    label.padEnd(28) + amount(value, unit).padStart(18),
    baseline && `${baseline.label}: ${amount(baseline.value, unit)}`,
    againstTarget(figure),
    !isMet(figure) && 'MISSED',
  ]
    .filter(Boolean)
    .join('   ');
}

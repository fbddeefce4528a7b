import type { Target } from '@brushwork/contracts/api/amounts';
import type { PromotionFlags } from '@brushwork/contracts/flags';

/** What is held for one measure on one day. */
export interface Amounts {
  typed_amount: number | null;
  device_amount: number | null;
}

type TypingFlags = Pick<PromotionFlags, 'disable_manual_logging' | 'is_manual_override_enabled'>;

export const NO_AMOUNTS: Amounts = { typed_amount: null, device_amount: null };

export function counted({ typed_amount, device_amount }: Amounts): number | null {
  return typed_amount ?? device_amount;
}

/** Why an amount can't be typed in, or null if it can. */
export function typingRefusal(flags: TypingFlags, { device_amount }: Amounts): string | null {
  if (flags.disable_manual_logging) return 'Steps and minutes can come only from a device.';
  if (device_amount === null || flags.is_manual_override_enabled) return null;
  return "A device sent this amount, so it can't be changed.";
}

/** Typing the device's own amount corrects nothing, so the device's next one will count. */
export function afterTyping({ device_amount }: Amounts, typed: number | null): Amounts {
  return { device_amount, typed_amount: typed === device_amount ? null : typed };
}

/** A reading replaces what was typed before it, but not a correction of an earlier reading. */
export function afterReading(flags: TypingFlags, held: Amounts, sent: number): Amounts {
  const mayBeCorrected = held.device_amount !== null && typingRefusal(flags, held) === null;
  return { device_amount: sent, typed_amount: mayBeCorrected ? held.typed_amount : null };
}

/** Of the thresholds that an amount meets, the one that pays most. They come lowest first. */
export function bestMet(targets: readonly Target[], amount: number): Target | undefined {
  return targets
    .filter(({ min }) => min <= amount)
    .sort((a, b) => a.points - b.points)
    .at(-1);
}

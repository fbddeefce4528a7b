import type { FeelsValue } from '@brushwork/contracts/api/entries';
import { Frown, type LucideIcon, Meh, Smile } from 'lucide-react';

interface Feeling {
  value: FeelsValue;
  label: string;
  Icon: LucideIcon;
}

export const FEELINGS: readonly Feeling[] = [
  { value: -1, label: 'Worse', Icon: Frown },
  { value: 0, label: 'No different', Icon: Meh },
  { value: 1, label: 'Better', Icon: Smile },
];

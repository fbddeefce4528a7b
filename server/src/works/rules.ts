import { SEGMENTS_PER_WORK } from '@brushwork/contracts/painting';

/**
 * Work k needs k × cost points in total. Progress is worked out from the total and never stored,
 * so a surplus carries over by itself, and points given back and earned again count once.
 */
export interface Standing {
  sequence: number;
  total: number;
  cost: number;
}

export function pointsToFinish({ sequence, total, cost }: Standing): number {
  return Math.max(0, sequence * cost - total);
}

export function segmentsEarned(standing: Standing): number {
  const earned = Math.max(0, standing.cost - pointsToFinish(standing));
  return Math.floor((earned * SEGMENTS_PER_WORK) / standing.cost);
}

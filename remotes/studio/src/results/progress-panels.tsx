import type { Results } from '@brushwork/contracts/api/results';
import type { ReactElement } from 'react';
import { CategoryChart } from './category-chart';
import { LevelTrack } from './level-track';
import { PointsChart } from './points-chart';
import { WhatHelps } from './what-helps';

/** The charts that My Results and the end of the program have in common. */
export function ProgressPanels({ results }: { results: Results }): ReactElement {
  return (
    <>
      <PointsChart results={results} />
      <LevelTrack results={results} />
      <CategoryChart results={results} />
      <WhatHelps />
    </>
  );
}

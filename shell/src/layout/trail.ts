/** A page that the visitor has left. */
export interface Step {
  /** Its place in the tab's history. */
  index: number;
  pathname: string;
  search: string;
  title: string;
}

const MAX_STEPS = 50;

/** Adds a page that is being left. Those that were ahead of it in the history are gone. */
export function extendTrail(trail: readonly Step[], step: Step): Step[] {
  return [...trail.filter(({ index }) => index < step.index), step].slice(-MAX_STEPS);
}

/** The first part of a path, which all the pages of one area share. */
export function sectionOf(path: string): string | undefined {
  return path.split(/[/?]/)[1];
}

/** Tabs of one screen, such as `/settings/goal` and `/settings/email`, count as one place. */
function placeOf(pathname: string): string {
  return pathname.replace(/(.)\/[^/]+$/, '$1/*');
}

/** The last place that the visitor was in before this one. */
export function stepBefore(
  trail: readonly Step[],
  here: Pick<Step, 'index' | 'pathname'>,
): Step | undefined {
  return trail.findLast(
    ({ index, pathname }) => index < here.index && placeOf(pathname) !== placeOf(here.pathname),
  );
}

export const WIDGET_ROWS = 10;

/** The top nine and you; or the top ten, if you are among them or have no rank. */
export function widgetRows<Row extends { id: number }>(
  top: readonly Row[],
  own: Row | null,
): Row[] {
  const ten = top.slice(0, WIDGET_ROWS);
  if (!own || ten.some(({ id }) => id === own.id)) return ten;
  return [...ten.slice(0, WIDGET_ROWS - 1), own];
}

import type { Picture } from './picture';

/**
 * Evens out texture over about `reach` pixels but stops at edges, the way a squint does
 * (the recursive domain transform). Changes well above `edge` count as edges.
 */
export function flatten(picture: Picture, reach: number, edge: number): Picture {
  const { columns, rows, cell } = picture.red;
  const guides = picture.channels;
  const linksAt = (stride: number): Float32Array =>
    picture.red.map((_, i) => {
      if (i < stride) return 0;
      let change = 0;
      for (const guide of guides) change += Math.abs(guide.get(i) - guide.get(i - stride));
      return Math.exp(-cell / reach - change / edge);
    }).values;
  const sideways = linksAt(1);
  const downwards = linksAt(columns);
  for (let row = 0; row < rows; row++) sideways[row * columns] = 0;
  return picture.mapChannels((channel) => {
    const result = channel.map((value) => value);
    for (let round = 0; round < 2; round++) {
      smear(result.values, sideways, 1);
      smear(result.values, downwards, columns);
    }
    return result;
  });
}

function smear(values: Float32Array, links: Float32Array, stride: number): void {
  for (let i = stride; i < values.length; i++) {
    const value = values[i] ?? 0;
    values[i] = value + ((values[i - stride] ?? 0) - value) * (links[i] ?? 0);
  }
  for (let i = values.length - stride - 1; i >= 0; i--) {
    const value = values[i] ?? 0;
    values[i] = value + ((values[i + stride] ?? 0) - value) * (links[i + stride] ?? 0);
  }
}

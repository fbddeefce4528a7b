import { difference, mix, type Rgb } from '../colour';
import { lerp, type Point } from '../geometry';
import type { Partition } from './patches';
import type { Picture } from './picture';

export interface Region {
  /** In cells of the partition. */
  area: number;
  colour: Rgb;
  centre: Point;
}

/** What is lost by joining two regions that share a border `border` cells long. */
export type MergeCost = (a: Region, b: Region, border: number) => number;

/** The size, mean colour and centre of each part. The picture must be on the partition's grid. */
export function describeRegions(partition: Partition, picture: Picture): Region[] {
  const { labels, count, columns, cell } = partition;
  const sums = Array.from({ length: count }, () => ({ area: 0, r: 0, g: 0, b: 0, x: 0, y: 0 }));
  for (let i = 0; i < labels.length; i++) {
    const sum = sums[labels[i] ?? 0];
    if (!sum) continue;
    sum.area++;
    sum.r += picture.red.get(i);
    sum.g += picture.green.get(i);
    sum.b += picture.blue.get(i);
    sum.x += ((i % columns) + 0.5) * cell;
    sum.y += (Math.floor(i / columns) + 0.5) * cell;
  }
  return sums.map(({ area, r, g, b, x, y }) => ({
    area,
    colour: [r / area, g / area, b / area],
    centre: { x: x / area, y: y / area },
  }));
}

interface Node {
  id: number;
  region: Region;
  borders: Map<Node, number>;
  joinedTo?: Node;
}

/** Joins neighbouring parts, cheapest first, until `target` remain. Every region stays connected. */
export function mergeRegions(
  partition: Partition,
  picture: Picture,
  target: number,
  cost: MergeCost,
): Partition {
  const nodes = buildGraph(partition, picture);
  let alive = nodes;
  while (alive.length > Math.max(1, target)) {
    // Joining a batch between sorts is nearly as good as a priority queue, and much simpler.
    const batch = Math.ceil((alive.length - target) / 4);
    const touched = new Set<Node>();
    const offers = alive.map((node) => bestOffer(node, cost)).sort((a, b) => a.price - b.price);
    for (const { node, partner } of offers.slice(0, batch)) {
      if (touched.has(node) || touched.has(partner)) continue;
      touched.add(node).add(partner);
      absorb(node, partner);
    }
    alive = alive.filter((node) => !node.joinedTo);
  }
  alive.forEach((node, id) => {
    node.id = id;
  });
  const ids = nodes.map((node) => rootOf(node).id);
  const labels = partition.labels.map((label) => ids[label] ?? 0);
  return { ...partition, labels, count: alive.length };
}

function buildGraph(partition: Partition, picture: Picture): Node[] {
  const { labels, columns } = partition;
  const nodes = describeRegions(partition, picture).map(
    (region, id): Node => ({ id, region, borders: new Map() }),
  );
  const touch = (i: number, j: number): void => {
    if (labels[i] === labels[j]) return;
    const a = nodes[labels[i] ?? 0];
    const b = nodes[labels[j] ?? 0];
    if (a && b) addBorder(a, b, 1);
  };
  for (let i = 0; i < labels.length; i++) {
    if (i % columns > 0) touch(i, i - 1);
    if (i >= columns) touch(i, i - columns);
  }
  return nodes;
}

function bestOffer(node: Node, cost: MergeCost): { node: Node; partner: Node; price: number } {
  const offer = { node, partner: node, price: Infinity };
  for (const [neighbour, border] of node.borders) {
    const price = cost(node.region, neighbour.region, border);
    if (price < offer.price) {
      offer.partner = neighbour;
      offer.price = price;
    }
  }
  return offer;
}

function addBorder(a: Node, b: Node, length: number): void {
  const total = (a.borders.get(b) ?? 0) + length;
  a.borders.set(b, total);
  b.borders.set(a, total);
}

function absorb(keeper: Node, other: Node): void {
  const [a, b] = [keeper.region, other.region];
  const share = b.area / (a.area + b.area);
  keeper.region = {
    area: a.area + b.area,
    colour: mix(a.colour, b.colour, share),
    centre: { x: lerp(a.centre.x, b.centre.x, share), y: lerp(a.centre.y, b.centre.y, share) },
  };
  for (const [neighbour, border] of other.borders) {
    neighbour.borders.delete(other);
    if (neighbour !== keeper) addBorder(keeper, neighbour, border);
  }
  other.joinedTo = keeper;
}

function rootOf(node: Node): Node {
  return node.joinedTo ? rootOf(node.joinedTo) : node;
}

/** Ward's criterion: keeps the regions that say most about colour, however small. */
export function lossOfColour(a: Region, b: Region): number {
  return ((a.area * b.area) / (a.area + b.area)) * (difference(a.colour, b.colour) ** 2 + 1e-4);
}

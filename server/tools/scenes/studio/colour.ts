import { clamp, lerp, series } from './geometry';

export type Rgb = readonly [red: number, green: number, blue: number];
/** Hex colours separated by spaces: shadow to light for a thing, top to bottom for a wash. */
export type Ramp = string;

const STEPS = 256;
const tables = new Map<Ramp, Rgb[]>();

function parse(hex: string): Rgb {
  const value = Number.parseInt(hex.slice(1, 7), 16);
  return [value >> 16, (value >> 8) & 255, value & 255];
}

export function toHex(colour: Rgb): string {
  const bytes = colour.map((part) => Math.round(clamp(part, 0, 255)));
  return `#${Buffer.from(bytes).toString('hex')}`;
}

export function blend(from: Rgb, to: Rgb, share: number): Rgb {
  return [lerp(from[0], to[0], share), lerp(from[1], to[1], share), lerp(from[2], to[2], share)];
}

function tabulate(ramp: Ramp): Rgb[] {
  const stops = ramp.split(' ').map(parse);
  const table = series(STEPS, (share) => {
    const place = share * (stops.length - 1);
    const below = stops[Math.floor(place)] ?? [0, 0, 0];
    return blend(below, stops[Math.ceil(place)] ?? below, place % 1);
  });
  tables.set(ramp, table);
  return table;
}

/** The colour a share of the way along a ramp. */
export function sample(ramp: Ramp, share = 0): Rgb {
  const table = tables.get(ramp) ?? tabulate(ramp);
  return table[Math.round(clamp(share) * (STEPS - 1))] ?? [0, 0, 0];
}

export function tone(ramp: Ramp, share: number): string {
  return toHex(sample(ramp, share));
}

/** Moves every colour of a ramp towards `air`, as distance does. */
export function veil(ramp: Ramp, air: string, share: number): Ramp {
  const veiled = ramp.split(' ').map((stop) => blend(parse(stop), parse(air), clamp(share)));
  return veiled.map(toHex).join(' ');
}

export function fade(hex: string, opacity: number): string {
  return `rgba(${parse(hex).join(',')},${clamp(opacity).toFixed(3)})`;
}

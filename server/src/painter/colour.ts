import { clamp, lerp } from './geometry';

/** sRGB, each channel from 0 to 1. */
export type Rgb = readonly [number, number, number];

/** A colour as a painter thinks of it (OKLCh): lightness 0 to 1, chroma 0 to about 0.3, hue in degrees. */
export interface Tint {
  lightness: number;
  chroma: number;
  hue: number;
}

const RADIANS = Math.PI / 180;

export function luma(red: number, green: number, blue: number): number {
  return 0.299 * red + 0.587 * green + 0.114 * blue;
}

export function mix(from: Rgb, to: Rgb, amount: number): Rgb {
  return [lerp(from[0], to[0], amount), lerp(from[1], to[1], amount), lerp(from[2], to[2], amount)];
}

/** How unlike two colours look, from 0 to about 1. Hue counts for more than in plain RGB. */
export function difference(a: Rgb, b: Rgb): number {
  const red = a[0] - b[0];
  const green = a[1] - b[1];
  const blue = a[2] - b[2];
  const light = luma(red, green, blue);
  return Math.sqrt(light * light + 1.2 * (red - green) ** 2 + 0.7 * (blue - light) ** 2);
}

// A gamma of 2 is close enough to sRGB's for choosing paint, and far cheaper.
export function toTint(colour: Rgb): Tint {
  const r = colour[0] ** 2;
  const g = colour[1] ** 2;
  const b = colour[2] ** 2;
  const l = Math.cbrt(0.4122215 * r + 0.5363325 * g + 0.051446 * b);
  const m = Math.cbrt(0.2119035 * r + 0.6806995 * g + 0.107397 * b);
  const s = Math.cbrt(0.0883025 * r + 0.2817188 * g + 0.6299787 * b);
  const redness = 1.9779985 * l - 2.4285922 * m + 0.4505937 * s;
  const yellowness = 0.025904 * l + 0.7827718 * m - 0.8086758 * s;
  return {
    lightness: 0.2104543 * l + 0.7936178 * m - 0.0040721 * s,
    chroma: Math.sqrt(redness * redness + yellowness * yellowness),
    hue: Math.atan2(yellowness, redness) / RADIANS,
  };
}

export function fromTint({ lightness, chroma, hue }: Tint): Rgb {
  const redness = chroma * Math.cos(hue * RADIANS);
  const yellowness = chroma * Math.sin(hue * RADIANS);
  const l = cube(lightness + 0.3963378 * redness + 0.2158038 * yellowness);
  const m = cube(lightness - 0.1055613 * redness - 0.0638542 * yellowness);
  const s = cube(lightness - 0.0894842 * redness - 1.2914855 * yellowness);
  return [
    Math.sqrt(clamp(4.0767417 * l - 3.3077116 * m + 0.2309699 * s)),
    Math.sqrt(clamp(-1.268438 * l + 2.6097574 * m - 0.3413194 * s)),
    Math.sqrt(clamp(-0.0041961 * l - 0.7034186 * m + 1.7076147 * s)),
  ];
}

/** Stirs `amount` of chroma of another hue into a tint, as a touch of a second paint would. */
export function stir(tint: Tint, hue: number, amount: number): Tint {
  const x = tint.chroma * Math.cos(tint.hue * RADIANS) + amount * Math.cos(hue * RADIANS);
  const y = tint.chroma * Math.sin(tint.hue * RADIANS) + amount * Math.sin(hue * RADIANS);
  return {
    lightness: tint.lightness,
    chroma: Math.sqrt(x * x + y * y),
    hue: Math.atan2(y, x) / RADIANS,
  };
}

/** Daylight as painters show it: violet-blue in the shadows, gold in the lights. */
export function sunlit(tint: Tint, strength: number): Tint {
  const shade = 0.62 - tint.lightness;
  return shade > 0 ? stir(tint, 275, shade * strength) : stir(tint, 85, -shade * strength * 0.35);
}

function cube(value: number): number {
  return value * value * value;
}

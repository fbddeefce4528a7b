import { GREEN, lighter, mix, NIGHT, PAPER, type Palette, PINE } from '../colours';
import type { Motif } from '../motifs/motif';
import type { Random } from '../random';
import { type Art, at, box, dot, faint, leaf, lift, line, oval, shape, times } from '../shapes';

/** A motif and where it goes on the 800 × 600 page. A negative scale mirrors it. */
type Placement = readonly [motif: Motif, x: number, y: number, scale?: number, turn?: number];
type Setting = (palette: Palette, random: Random) => Art;

/** A setting, then what is in it from back to front. */
export type Scene = readonly [setting: keyof typeof SETTINGS, ...placements: Placement[]];

function wall(p: Palette, random: Random): Art {
  const x = random(360, 440);
  const backdrops = [
    dot(x, 310, 260, p.glow),
    box(x - 250, 50, 500, 800, p.glow, 250),
    at(x, 290, box(-290, -210, 580, 460, p.glow, 130), 1, random(-7, 7)),
  ];
  return [box(0, 0, 800, 600, p.wall, 0), backdrops[Math.floor(random(0, backdrops.length))] ?? ''];
}

const table: Setting = (p, random) => [
  wall(p, random),
  lift(shape('M-10 440L810 434V610H-10Z', p.ground)),
  faint(0.28, [
    times(11, (i) => line(`M${i * 80} 446L${i * 104 - 120} 610`, PAPER, 14)),
    line('M0 478H800M0 548H800', PAPER, 13),
  ]),
];

const room: Setting = (p, random) => [
  wall(p, random),
  box(0, 474, 800, 20, lighter(p.wall, 0.6), 0),
  box(0, 492, 800, 110, p.ground, 0),
  oval(400, 548, 340, 36, lighter(p.ground, 0.3)),
];

const park: Setting = (p, random) => [
  box(0, 0, 800, 600, p.wall, 0),
  shape(
    `M0 ${random(300, 380)}Q200 ${random(220, 300)} 420 360T800 ${random(280, 340)}V600H0Z`,
    p.glow,
  ),
  lift(
    shape(`M-10 440Q240 ${random(370, 430)} 460 430T810 410V610H-10Z`, mix(p.ground, GREEN, 0.4)),
  ),
  lift(shape('M-10 510Q400 460 810 506V610H-10Z', lighter(p.ground, 0.15))),
  times(8, (i) =>
    at(
      i * 104 + random(0, 60),
      random(572, 596),
      [-30, 0, 30].map((turn) => at(0, 0, leaf(26, 8, mix(p.ground, PINE, 0.5)), 1, turn)),
    ),
  ),
];

const street: Setting = (p, random) => [
  box(0, 0, 800, 600, p.wall, 0),
  times(7, (i) => {
    const top = random(190, 310);
    const roof = i % 2 ? 0 : 46;
    return at(i * 120 - 16, top, [
      shape(`M0 0l58 ${-roof}l58 ${roof}V400H0Z`, mix(p.glow, p.ground, (i % 3) * 0.22)),
      times(6, (n) => box(22 + (n % 2) * 46, 24 + Math.floor(n / 2) * 58, 26, 34, p.wall)),
    ]);
  }),
  lift(box(-10, 484, 820, 130, p.ground, 0)),
  line('M0 576H800', lighter(p.ground), 7),
];

function afterDark(setting: Setting): Setting {
  return (p, random) =>
    setting(
      { ...p, wall: NIGHT, glow: mix(NIGHT, p.glow, 0.2), ground: mix(NIGHT, p.ground, 0.45) },
      random,
    );
}

const SETTINGS = {
  table,
  room,
  park,
  street,
  nightTable: afterDark(table),
  nightRoom: afterDark(room),
  nightPark: afterDark(park),
  nightStreet: afterDark(street),
};

export function drawScene([setting, ...placements]: Scene, palette: Palette, random: Random): Art {
  return [
    SETTINGS[setting](palette, random),
    placements.map(([motif, x, y, scale, turn]) => lift(at(x, y, motif(palette), scale, turn))),
  ];
}

import { BARK, CORAL, darker, INK, lighter, mix, PAPER, STEEL } from '../colours';
import { type Art, around, at, box, dot, hoop, line, oval, type Point, shape } from '../shapes';
import { chair } from './home';
import { LOOKS, type Look } from './looks';
import type { Motif } from './motif';
import { ARMS, type Limb, STANCES } from './poses';

function head({ skin, hair: [back, front] }: Look): Art {
  return [
    back,
    box(-10, 18, 20, 28, darker(skin, 0.12), 9),
    oval(0, 0, 29, 32, skin),
    dot(-8, 12, 6, mix(skin, CORAL, 0.35)),
    line('M-5-1q4 4 8 0M17-1q4 4 8 0M4 17q7 6 14-1', '#2a1c1c', 2.4),
    line('M12 3l3 6-4 1', darker(skin, 0.3), 2),
    front,
  ];
}

/** An open hand, pointing right. */
function hand(skin: string): Art {
  return [
    oval(0, 0, 12, 11, skin),
    line('M4-7l15-4M6-2l17-1M6 3l16 3M3 7l12 7M-4-7l6-11', skin, 5.5),
  ];
}

function arm(
  shoulder: number,
  [[elbowX, elbowY], [x, y]]: Limb,
  sleeve: string,
  skin: string,
): Art {
  const cuff = `${elbowX + (x - elbowX) * 0.55} ${elbowY + (y - elbowY) * 0.55}`;
  return [
    line(`M${cuff}L${x} ${y}`, skin, 15),
    at(x, y, hand(skin), 1, (Math.atan2(y - elbowY, x - elbowX) * 180) / Math.PI),
    line(`M${shoulder} 18L${elbowX} ${elbowY}L${cuff}`, sleeve, 24),
  ];
}

function leg(hip: Point, [knee, foot]: Limb, colour: string): Art {
  return [
    line(`M${hip}L${knee}`, colour, 38),
    line(`M${knee}L${foot[0]} ${foot[1] - 12}`, colour, 35),
    at(...foot, [shape('M-16 12V-4H10Q38 0 38 12Z', PAPER), line('M-15 12H37', BARK, 4)]),
  ];
}

const wheelchairFrame = [
  line('M-66-226h16l8 120H62L84-26h54', INK, 9),
  dot(78, -14, 14, INK),
  dot(78, -14, 5, STEEL),
];
const wheel = at(-14, -72, [
  around(12, line('M0 0V-66', STEEL, 2.5)),
  hoop(0, 0, 68, INK, 9),
  hoop(0, 0, 54, PAPER, 4),
  dot(0, 0, 9, INK),
]);

/** A figure about 370 tall when standing. One who sits needs a chair or bench behind them. */
export function person(
  who: keyof typeof LOOKS,
  stance: keyof typeof STANCES,
  arms: keyof typeof ARMS,
): Motif {
  const look: Look = LOOKS[who];
  const { hips, lean, legs } = STANCES[stance];
  const [farArm, nearArm] = ARMS[arms];
  const { girth, skin } = look;
  const wheeled = stance === 'wheelchair';
  return (p) => {
    const top = look.top(p);
    const trunk = shape(
      `M${-girth} 124L-40 28Q-38 0-12-2H12Q38 0 40 28L${girth} 124Q0 134${-girth} 124`,
      top,
    );
    const upperBody = [
      arm(28, farArm, darker(top, 0.2), skin),
      trunk,
      look.trim(lighter(top, 0.55)),
      at(3, -38, head(look), 1.08),
      arm(-28, nearArm, darker(top, 0.16), skin),
    ];
    return [
      wheeled ? wheelchairFrame : '',
      leg([18, -hips], legs[0], darker(p.deep, 0.3)),
      leg([-18, -hips], legs[1], p.deep),
      at(0, -hips, at(0, -120, upperBody), 1, lean),
      wheeled ? wheel : '',
    ];
  };
}

/** A figure on a chair of their own. */
export function seated(who: keyof typeof LOOKS, arms: keyof typeof ARMS): Motif {
  return (p) => [chair(p), person(who, 'sit', arms)(p)];
}

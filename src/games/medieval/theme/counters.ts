import type { Icon } from '../../../engine';
import {
  circle,
  corners,
  figureOf,
  GOLD,
  INK,
  IVORY,
  mix,
  ORIGIN,
  oval,
  paintFigure,
  paintStand,
  polygon,
  shade,
  stepped,
  TAU,
  type Pen,
  type PieceFace,
  type Point,
} from '../../../battlefield/painting';

const SHIELD = 'M-28-29Q0-34 28-29V0Q28 24 0 37Q-28 24-28 0Z';
const BLOOD = '#d3160f';

/** A man's plights, the gravest first. Each has a large sign of its own, so none rests on hue. */
const PLIGHTS: Record<string, { icon: Icon; ground: string; ink: string }> = {
  captive: { icon: import.meta.icon('manacles'), ground: '#3a3a40', ink: IVORY },
  stunned: { icon: import.meta.icon('knocked-out-stars'), ground: '#5b3d9a', ink: IVORY },
  rout: { icon: import.meta.icon('run'), ground: '#ffffff', ink: INK },
  panic: { icon: import.meta.icon('screaming'), ground: '#ffd21f', ink: INK },
  prone: { icon: import.meta.icon('falling'), ground: '#7a4a1c', ink: IVORY },
  kneeling: { icon: import.meta.icon('kneeling'), ground: '#2f5d34', ink: IVORY },
};

function badge(pen: Pen, icon: Icon, centre: Point, radius: number, ground: string, ink: string): void {
  pen.rimmed(circle(centre.x, centre.y, radius), ground, ink === INK ? INK : IVORY, 1.4);
  pen.drawIcon(icon, centre, radius * 1.55, ink);
}

function burst(pen: Pen, colour: string): void {
  const star = polygon(Array.from({ length: 28 }, (_, tip) => stepped(ORIGIN, (tip * TAU) / 28, tip % 2 ? 34 : 44)));
  pen.rimmed(star, colour, INK, 1.2);
}

/** A steel rim round the hex, which joins up along a formation. */
function paintRank(pen: Pen, spears: boolean): void {
  const rim = polygon(corners(pen.centre, 0.82));
  pen.rimmed(rim, '#dfe6ee70', INK, 7.5);
  pen.stroke(rim, '#dfe6ee', 5, spears ? [9, 7] : []);
}

function paintShield(pen: Pen, face: PieceFace, faded: boolean): void {
  const colour = faded ? mix(face.colour, '#777', 0.45) : face.colour;
  const shield = new Path2D(SHIELD);
  const dark = face.side === 1;
  pen.shadowed('#0d0904b8', 5, 3, () =>
    pen.fill(shield, pen.lit(30, shade(colour, 0.18), colour, shade(colour, -0.25))),
  );
  // One side has a light field and the other a dark one, so that they differ without colour.
  const field = (): void => {
    const inks = dark
      ? [shade(colour, -0.2), shade(colour, -0.55)]
      : faded
        ? ['#ddd8cc', '#b8b0a0']
        : ['#fff9e6', '#e6d3a3'];
    pen.fill(shield, pen.lit(30, ...inks));
    if (dark) pen.stroke(shield, shade(colour, 0.5), 1.2);
  };
  pen.at(ORIGIN, field, 0, 0.83);
  pen.drawIcon(face.icon, { x: 0, y: -3 }, 39, dark ? IVORY : shade(colour, -0.5));
  if (face.strength < face.fullStrength) {
    const gash = new Path2D('M-29 12L29-4L27 9L14 12L13 21L10 21L8 14L-22 23Z');
    pen.rimmed(gash, BLOOD, IVORY, 1.3);
  }
  const leads = face.states.includes('leader');
  pen.stroke(shield, shade(colour, -0.75), leads ? 5.4 : 1.3);
  if (!leads) return;
  pen.stroke(shield, GOLD, 3.2);
  const crown = new Path2D('M-11-29L-13-42L-6-36L0-44L6-36L13-42L11-29Z');
  pen.rimmed(crown, GOLD, '#4a3006', 1.3);
}

export function paintCounter(pen: Pen, face: PieceFace): void {
  const is = (state: string): boolean => face.states.includes(state);
  const plights = Object.keys(PLIGHTS).filter(is);
  if (is('shield-wall') || is('spear-wall')) paintRank(pen, is('spear-wall'));
  if (is('rout') || is('panic')) burst(pen, PLIGHTS[is('rout') ? 'rout' : 'panic']!.ground);
  if (face.dress) paintMan(pen, face);
  else paintSymbol(pen, face);
  const [plight] = plights.map((state) => PLIGHTS[state]!);
  if (plight) badge(pen, plight.icon, { x: -27, y: -27 }, 16.5, plight.ground, plight.ink);
  paintSigns(pen, face);
}

/** A figure on a round stand, which is gilded for a leader and bloodied once he is wounded. */
function paintMan(pen: Pen, face: PieceFace): void {
  const is = (state: string): boolean => face.states.includes(state);
  const { mount = 'horse', ...worn } = face.dress!;
  const [mounted, down, hurt] = [is('mounted'), is('stunned') || is('prone'), face.strength < face.fullStrength];
  const stand = new Path2D(oval(0, 17, 37, 24));
  if (is('leader')) pen.backed(new Path2D(oval(0, 17, 43, 30)), GOLD, INK, 2);
  paintStand(pen, face, stand);
  const figure = {
    ...figureOf(face),
    dress: { ...worn, ...(mounted && { mount }), ...(is('captive') && ({ weapon: 'none', shield: 'none' } as const)) },
    act: is('rout') || is('panic') ? ('flee' as const) : face.act,
    faded: is('stunned') || is('captive'),
  };
  const size = mounted ? 1.6 : is('kneeling') ? 1.5 : 2;
  const back = figure.left ? 1 : -1;
  pen.at(
    { x: down ? -30 * back : 0, y: down ? 20 : 30 },
    () => paintFigure(pen, figure, ORIGIN, down ? 1.6 : size),
    down ? 1.45 * back : 0,
  );
  if (hurt) badge(pen, import.meta.icon('drop'), { x: -29, y: 27 }, 14, BLOOD, IVORY);
  if (mounted && is('horse-wounded')) badge(pen, import.meta.icon('horse-head'), { x: 0, y: 34 }, 12, BLOOD, IVORY);
}

/** A shield, which tilts as he falls and bears a gash once he is wounded. */
function paintSymbol(pen: Pen, face: PieceFace): void {
  const is = (state: string): boolean => face.states.includes(state);
  if (is('mounted')) {
    pen.shadowed('#0d0904a0', 4, 2, () => pen.fill(circle(0, 0, 39), pen.lit(39, '#a9703c', '#5a3417')));
    pen.stroke(circle(0, 0, 39), INK, 1.3);
  }
  const tilt = is('stunned') || is('prone') ? -1.15 : 0;
  pen.at(
    ORIGIN,
    () => paintShield(pen, face, is('stunned') || is('captive') || is('rout')),
    tilt,
    is('kneeling') ? 0.8 : 1,
  );
  if (is('mounted'))
    badge(pen, import.meta.icon('horse-head'), { x: -28, y: 26 }, 15, is('horse-wounded') ? BLOOD : '#6b3f1a', IVORY);
}

export function paintSigns(pen: Pen, { signs }: PieceFace): void {
  signs.slice(0, 4).forEach((icon, index) => badge(pen, icon, { x: 31, y: 24 - index * 18 }, 12, INK, IVORY));
}

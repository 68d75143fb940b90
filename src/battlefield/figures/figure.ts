import type { Dress } from '../../engine';
import { mix, shade } from '../art/colour';
import { INK, type Pen } from '../art/pen';
import { ORIGIN, type Point } from '../geometry';
import { HAIR, HELMETS, MOUNTS, oval, SHIELDS, WEAPONS, type Mount, type Paint, type Shape } from './parts';

/** What a figure is doing, where it is not standing ready. */
export type Act = 'strike' | 'flee';

export interface Figure {
  dress: Dress;
  /** Its side's colour. */
  colour: string;
  /** It faces against x. */
  left: boolean;
  act?: Act | undefined;
  /** Its horse is a grey, to show on a dark stand. */
  pale?: boolean;
  /** It has had its turn, or is out of the fight. */
  faded?: boolean;
}

const [SKIN, BRONZE, STEEL, OUTLINE] = ['#e9b98c', '#e2b24a', '#d3dae0', 1.5];
const TUNIC = 'M-5.4-26.4Q0-28 5.4-26.4L5-18L7.2-10H-7.2L-5-18Z';
const CUIRASS = 'M-5.4-26.4Q0-28 5.4-26.4L5-17.4H-5Z';

/** Fixed, and few. */
const paths = new Map<string, Path2D>();

function paintsOf({ dress, colour, faded, pale }: Figure): Record<Paint, string> {
  const paints = {
    coat: dress.coat ?? shade(colour, 0.14),
    trim: dress.trim ?? '#f6ecd0',
    legs: dress.legs ?? SKIN,
    skin: SKIN,
    metal: dress.armour === 'steel' ? STEEL : BRONZE,
    steel: STEEL,
    wood: '#a9763c',
    wicker: '#e3c584',
    dark: '#2b211c',
    white: '#fffaf0',
    flame: '#ff9a1f',
    hide: pale ? '#ded3c0' : '#a4683a',
    grey: '#a3a3a0',
    sand: '#d8b277',
  };
  if (faded) for (const paint of Object.keys(paints) as Paint[]) paints[paint] = mix(paints[paint], '#77756c', 0.5);
  return paints;
}

export function mountOf({ mount = 'none' }: Dress): Mount | undefined {
  return mount === 'none' ? undefined : MOUNTS[mount];
}

function paintMan(pen: Pen, { dress, act }: Figure, astride: boolean, draw: (...shapes: Shape[]) => void): void {
  const { helmet = 'none', shield = 'none', weapon = 'none', armour = 'none' } = dress;
  const arm = weapon === 'none' || act === 'flee' ? undefined : WEAPONS[weapon];
  const [x, y] = arm?.hand ?? (act === 'flee' ? [9, -31] : [-7, -15]);
  const hand = act === 'strike' && x < 0 ? { x: x + 9, y: Math.min(y, -25) } : { x, y };
  const wield = (): void => {
    if (arm) pen.at(hand, () => draw(...arm.shapes), arm.angle[act === 'strike' ? 1 : 0]);
    draw([`M${Math.sign(hand.x) * 2}-24L${hand.x} ${hand.y}`, 'coat', 2.6], [oval(hand.x, hand.y, 1.7), 'skin', 0]);
  };
  const stride = act ? 'M-2-12L-5-6L-9-1M2-12L7-7L6-1H8' : 'M-2.6-12L-4-1H-2M2.6-12L4-1H6';
  draw([astride ? 'M1-13L5-8L3-1' : stride, 'legs', 3.2]);
  if (hand.x < 0) wield();
  draw([TUNIC, 'coat']);
  if (armour !== 'none') draw([CUIRASS, 'metal']);
  else
    draw(
      weapon === 'musket'
        ? ['M-5-26L-3-27L5-18L3-17ZM5-26L3-27L-5-18L-3-17Z', 'white', 0]
        : ['M-5-19H5V-17H-5Z', 'trim', 0],
    );
  draw([oval(0.8, -31.4, 5.1), 'skin'], [oval(3.4, -31.4, 0.8), 'dark', 0]);
  draw(...(helmet === 'none' ? HAIR : HELMETS[helmet]));
  if (hand.x >= 0) wield();
  if (shield !== 'none' && act !== 'flee')
    pen.at({ x: 5.5, y: -17 }, () => draw(...SHIELDS[shield]), 0, astride ? 0.8 : 1);
}

/** Paints one man, with his mount if he has one, standing on a point. */
export function paintFigure(pen: Pen, figure: Figure, place: Point = ORIGIN, size = 1): void {
  const [paints, mount] = [paintsOf(figure), mountOf(figure.dress)];
  const draw = (...shapes: Shape[]): void => {
    for (const [outline, paint, width] of shapes) {
      if (!paths.has(outline)) paths.set(outline, new Path2D(outline));
      const path = paths.get(outline)!;
      if (width !== 0) pen.stroke(path, INK, (width ?? 0.4) + OUTLINE);
      if (width) pen.stroke(path, paints[paint], width);
      else pen.fill(path, paints[paint]);
    }
  };
  const whole = (): void => {
    if (figure.left !== (figure.act === 'flee')) pen.context.scale(-1, 1);
    const [x, y] = mount?.seat ?? [0, 0];
    pen.fill(new Path2D(oval(1, 0, mount ? 22 : 10, 3)), '#140d0645');
    draw(...(mount?.shapes ?? []));
    const lean = figure.act && !mount ? 0.14 : 0;
    pen.at({ x, y }, () => paintMan(pen, figure, mount !== undefined && !mount.stands, draw), lean, mount ? 0.92 : 1);
    draw(...(mount?.over ?? []));
  };
  pen.at(place, whole, 0, size);
}

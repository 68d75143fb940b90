import type { Dress } from '../../engine';

// A man faces along x with his feet at the origin, and is about 37 units tall.

export type Paint =
  | 'coat'
  | 'trim'
  | 'legs'
  | 'skin'
  | 'metal'
  | 'steel'
  | 'wood'
  | 'wicker'
  | 'dark'
  | 'white'
  | 'flame'
  | 'hide'
  | 'grey'
  | 'sand';

/** An outlined shape. With a width it is a line; with 0, a patch that has no outline. */
export type Shape = readonly [path: string, paint: Paint, width?: number];

type Parts<Part extends keyof Dress, Drawn> = Record<Exclude<Dress[Part], 'none' | undefined>, Drawn>;

export function oval(x: number, y: number, wide: number, tall = wide): string {
  return `M${x - wide} ${y}a${wide} ${tall} 0 1 0 ${2 * wide} 0a${wide} ${tall} 0 1 0 ${-2 * wide} 0Z`;
}

export const HAIR: Shape[] = [['M-4.4-29Q-6-37.4 1-37.2Q5.6-37 6-33.4Q1-35-1-32L-1.6-28.6Z', 'dark', 0]];
const BOWL: Shape = ['M-5.4-28.6Q-6.4-38 1-38Q7-38 6.6-32.4H0V-28.6Z', 'metal'];

export const HELMETS: Parts<'helmet', Shape[]> = {
  cap: [['M-6-25Q-7.4-36-2-39.6Q3-43.4 7-39.6Q4.6-38 6.4-33H0L-1-25Z', 'trim']],
  hood: [['M-7-24L-6-34L-10-39Q7-42 6.6-33H0.4L0-27L4-24Z', 'coat']],
  turban: [
    [oval(0.4, -36, 7, 4.4), 'white'],
    ['M-5-34L5-38.6', 'coat', 0.9],
  ],
  bowl: [BOWL],
  crested: [
    ['M8.4-37.6Q8-46.4-1-46Q-11.4-45-11.4-27Q-8-29-6-36Q0-40 8.4-37.6Z', 'trim'],
    ['M-5.6-26.4Q-6.8-38.4 1-38.4Q7.4-38.4 7-32.6H2.4V-30.4L6.4-29.6L5.6-25.4L0-27Z', 'metal'],
  ],
  plumed: [['M0-38L-3.6-46.4L0-45L1-49L2.4-45L5.6-46.4L2.4-38Z', 'trim'], BOWL],
  conical: [['M-5.4-32Q-4-39 1-42.4Q6-39 6.6-32V-29H5V-32Z', 'steel']],
  kettle: [['M-8.6-32L-4.8-34.4Q-4-39.6 1-39.6Q5.6-39.6 6.2-34.4L10-32Z', 'steel']],
  great: [
    ['M-1-38Q-3-47-10-43Q-6-42-5-37Z', 'trim'],
    ['M-5-38.6H6.6L7.4-26H-5.4Z', 'steel'],
    ['M1.6-33.6H7V-32H1.6Z', 'dark', 0],
  ],
  shako: [
    ['M3-43V-48', 'trim', 2.4],
    ['M-4.6-33.4L-5.4-43.4H6.6L6-35L9-33.4Z', 'dark'],
  ],
  bearskin: [
    ['M-5.2-33Q-8-48 1-48Q9-48 6.4-33Z', 'dark'],
    ['M-4-39V-48', 'trim', 2.2],
  ],
  bicorne: [
    ['M-11-33Q-5-35-3-41Q1-45 5-41Q7-35 13-33Z', 'dark'],
    [oval(2, -38, 1.5), 'trim', 0],
  ],
};

/** About the middle of the shield. */
export const SHIELDS: Parts<'shield', Shape[]> = {
  small: [
    [oval(0, 0, 4.6, 5.4), 'trim'],
    [oval(0, 0, 1.5), 'metal', 0],
  ],
  crescent: [
    ['M4-8.6Q-8-8-7.4 0Q-8 8 4 8.6Q8 6 6 3.4Q1 0 6-3.4Q8-6 4-8.6Z', 'wicker'],
    ['M-3-5Q-6 0-3 5', 'coat', 1],
  ],
  round: [
    [oval(0, 0, 9, 9.8), 'metal'],
    [oval(0, 0, 6.9, 7.7), 'coat', 0],
    ['M0-5.6L1.4-1.4L5 0L1.4 1.4L0 5.6L-1.4 1.4L-5 0L-1.4-1.4Z', 'white', 0],
  ],
  oval: [
    [oval(0, 1.5, 7, 12.6), 'coat'],
    ['M-0.9-9H0.9V12H-0.9ZM-5-3L0 0.6L5-3L2.6 1.5L5 6L0 2.4L-5 6L-2.6 1.5Z', 'trim', 0],
    [oval(0, 1.5, 2.1), 'metal'],
  ],
  tall: [
    ['M-5.6-8.6H6.4V16H-5.6Z', 'wicker'],
    [
      'M-5-6L0.4-2L5.8-6V-3L0.4 1L-5-3ZM-5 2L0.4 6L5.8 2V5L0.4 9L-5 5ZM-5 10L0.4 14L5.8 10V13L2 15.6H-1L-5 13Z',
      'coat',
      0,
    ],
  ],
  kite: [
    ['M-6-4Q-6-9.6 0-9.6Q6-9.6 6-4Q5 6 0 15Q-5 6-6-4Z', 'coat'],
    ['M-1-9H1V-4H5.4V-2H1V12H-1V-2H-5.4V-4H-1Z', 'trim', 0],
  ],
  heater: [
    ['M-6.6-7H6.6V0Q6.6 6.6 0 10Q-6.6 6.6-6.6 0Z', 'coat'],
    ['M-6 1L0-5L6 1L4.6 4.4L0-0.4L-4.6 4.4Z', 'trim', 0],
  ],
};

/** Drawn upright about the grip. `hand` and `angle` say how it is held at rest, and then as it is used. */
export interface Arm {
  shapes: Shape[];
  hand: readonly [x: number, y: number];
  angle: readonly [atRest: number, inUse: number];
}

function shaft(below: number, above: number): Shape[] {
  return [
    [`M0 ${below}V${-above}`, 'wood', 1.5],
    [`M0 ${-above - 7}L2 ${-above}H-2Z`, 'steel'],
  ];
}

const [LOW, HIGH, FORWARD] = [
  [-6.5, -19],
  [-8, -28],
  [9, -21],
] as const;

export const WEAPONS: Parts<'weapon', Arm> = {
  spear: { shapes: shaft(17, 25), hand: LOW, angle: [0.04, 1.5] },
  pike: { shapes: shaft(14, 37), hand: LOW, angle: [0.3, 1.5] },
  javelin: { shapes: shaft(10, 16), hand: HIGH, angle: [0.95, 1.45] },
  sword: {
    shapes: [
      ['M-1.5-2V-15L0-19L1.5-15V-2Z', 'steel'],
      ['M-3.4-2H3.4', 'metal', 1.3],
    ],
    hand: [-9, -22],
    angle: [-0.3, 1.4],
  },
  axe: {
    shapes: [
      ['M0 7V-20', 'wood', 1.7],
      ['M0-19L8-23Q11-17 8-11L0-15Z', 'steel'],
    ],
    hand: [-9, -23],
    angle: [-0.35, 1.2],
  },
  mace: {
    shapes: [
      ['M0 3V-13', 'wood', 1.7],
      ['M0-21L4-17L3-12H-3L-4-17Z', 'steel'],
    ],
    hand: [-9, -22],
    angle: [-0.3, 1.3],
  },
  halberd: { shapes: [...shaft(17, 27), ['M0-26L7-29V-18L0-21L-4-23.5Z', 'steel']], hand: LOW, angle: [0, 1.2] },
  lance: { shapes: [['M0-26L-12-24L-8-21.6L-12-19L0-18Z', 'trim'], ...shaft(12, 26)], hand: LOW, angle: [0.2, 1.55] },
  fork: {
    shapes: [
      ['M0 17V-18', 'wood', 1.5],
      ['M-3.4-27V-18H3.4V-27M0-18V-27', 'steel', 0.9],
    ],
    hand: FORWARD,
    angle: [0.1, 1.4],
  },
  torch: {
    shapes: [
      ['M0 4V-9', 'wood', 2],
      ['M0-22Q6-14 3-9H-3Q-6-14 0-22Z', 'flame'],
    ],
    hand: FORWARD,
    angle: [0.2, 1],
  },
  bow: {
    shapes: [
      ['M-4-16L-8 0L-4 16', 'white', 0.2],
      ['M-4-16Q5-9 1 0Q5 9-4 16', 'wood', 1.9],
      ['M-8 0H8', 'white', 0.6],
    ],
    hand: [12, -22],
    angle: [0.25, -0.45],
  },
  crossbow: {
    shapes: [
      ['M-11 1H9', 'wood', 2.6],
      ['M4-8Q11 0 4 9L0 1Z', 'steel', 0.9],
    ],
    hand: FORWARD,
    angle: [-0.45, 0],
  },
  sling: {
    shapes: [
      ['M0 0Q-5-8 4-14', 'white', 0.7],
      [oval(5, -14, 2.4), 'grey'],
    ],
    hand: [-8, -32],
    angle: [-0.4, 1],
  },
  musket: {
    shapes: [
      ['M0-19V-28', 'steel', 0.7],
      ['M0 8V-19', 'wood', 1.8],
    ],
    hand: [6, -20],
    angle: [-0.06, 1.57],
  },
  standard: {
    shapes: [
      ['M0 16V-33', 'wood', 1.5],
      ['M0-32H-17L-13-26L-17-20H0Z', 'coat'],
      [oval(-6, -26, 2.6), 'white', 0],
      [oval(0, -34, 2.2), 'metal'],
    ],
    hand: LOW,
    angle: [0, 0.4],
  },
};

/** `seat` is where the rider's feet would be if he stood; `over` is drawn in front of him. */
export interface Mount {
  shapes: Shape[];
  over?: Shape[];
  seat: readonly [x: number, y: number];
  /** He stands, and is not astride. */
  stands?: true;
  /** How much room it takes, in men. */
  bulk: number;
}

const HORSE: Shape[] = [
  ['M-16-21Q-25-22-24-8Q-20-12-18-18Z', 'dark'],
  ['M10-14L16-9L13-2M-14-15L-19-8L-18 0', 'hide', 2.6],
  ['M8-14L7 0M-11-14L-8-7L-10 0', 'hide', 2.8],
  [
    'M-17-22Q-10-26-2-23Q4-22 8-25Q11-35 17-37L18-41L20.4-36Q25-31 27.4-27Q26-23.6 23-25L18-28Q16-20 13-14Q8-10-2-11L-12-11Q-20-13-17-22Z',
    'hide',
  ],
  ['M6.6-24Q9-36 17.6-38L16-34.6Q11.6-32 10-24Z', 'dark', 0],
];
const CLOTH: Shape = ['M-9-24H5V-14H-9Z', 'trim'];
const WHEEL = (x: number): Shape[] => [
  [oval(x, -8, 7.5), 'wood', 1.8],
  [`M${x - 7} -8h14M${x} -15v14M${x - 5} -13l10 10m0-10l-10 10`, 'wood', 0.4],
];

export const MOUNTS: Parts<'mount', Mount> = {
  horse: { shapes: [...HORSE, CLOTH], seat: [-2, -11], bulk: 1.5 },
  'barded-horse': {
    shapes: [
      ...HORSE,
      ['M-18-22Q-10-27-2-23.6L8-25Q11-35 17-37L19-28L15-7H-19Z', 'coat'],
      ['M-18.6-10H15V-7.4H-18.6Z', 'trim', 0],
      ['M18-37L26-28L23-26L17-31Z', 'steel'],
    ],
    seat: [-2, -11],
    bulk: 1.5,
  },
  camel: {
    shapes: [
      ['M9-19L12-10L11 0M-14-20L-17-10L-16 0M6-19L5 0M-10-19L-8 0', 'sand', 2.3],
      [
        'M-17-24Q-12-35-2-33Q5-32 9-25Q15-24 16-35Q16-41 22-40L27-37Q26-34 21-35Q21-17 9-17L-12-17Q-19-18-17-24Z',
        'sand',
      ],
      ['M-10-32H4V-20H-10Z', 'trim'],
    ],
    seat: [-3, -19],
    bulk: 1.55,
  },
  elephant: {
    shapes: [
      ['M11-14V-2M-15-14V-2', 'grey', 7],
      ['M-23-20Q-23-37-4-37Q8-37 12-34Q27-38 28-22Q28-10 33-7Q30-3 26-8Q23-12 21-18L14-12H-14Q-23-12-23-20Z', 'grey'],
      ['M14-32Q5-33 7-22Q10-15 15-21Z', 'grey'],
      ['M21-19Q26-13 33-17', 'white', 1.6],
      ['M-15-37H3V-17H-15Z', 'coat'],
    ],
    over: [['M-15-45H3V-35H-15Z', 'trim']],
    seat: [-6, -24],
    stands: true,
    bulk: 1.75,
  },
  chariot: {
    shapes: [...HORSE, ['M-30-10L10-19', 'wood', 1.2]],
    over: [['M-34-8V-16L-19-22Q-15-15-17-8Z', 'coat'], ...WHEEL(-26)],
    seat: [-26, -7],
    stands: true,
    bulk: 1.8,
  },
  ballista: {
    shapes: [
      ['M2 0L9-16L16 0M9-16V0', 'wood', 2],
      ['M-5-13L25-22', 'wood', 3.2],
      ['M12-33Q24-22 19-7L2-15Z', 'wood', 1],
      ['M6-19L31-26', 'steel', 1],
    ],
    seat: [-15, 0],
    stands: true,
    bulk: 1.5,
  },
  cannon: {
    shapes: [['M-6 0L12-11', 'coat', 3.4], ['M3-12L30-17', 'metal', 4.4], ...WHEEL(13)],
    seat: [-13, 0],
    stands: true,
    bulk: 1.5,
  },
};

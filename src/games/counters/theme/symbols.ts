import type { SYMBOLS } from '../rules/tables';

// The standard map symbols, as outlines to fill. Every stroke is wound the same way, so that where two cross is inked.

const [LEFT, RIGHT, TOP, FOOT] = [16, 496, 106, 406];
const [MIDDLE, WEIGHT] = [256, 15];

function stroke(...points: [x: number, y: number][]): string {
  const legs = points.slice(1).map(([x, y], index) => {
    const [fromX, fromY] = points[index]!;
    const length = Math.hypot(x - fromX, y - fromY);
    const [across, down] = [((fromY - y) / length) * WEIGHT, ((x - fromX) / length) * WEIGHT].map(Math.round) as [
      number,
      number,
    ];
    return `M${fromX - across} ${fromY - down}L${x - across} ${y - down}L${x + across} ${y + down}L${fromX + across} ${fromY + down}Z`;
  });
  return legs.join('');
}

function dot(x: number, y: number, radius: number): string {
  return `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1-${2 * radius} 0Z`;
}

const FRAME = 'M0 90H512V422H0ZM30 120V392H482V120Z';
const SLASH = stroke([LEFT + 8, FOOT - 6], [RIGHT - 8, TOP + 6]);
const CROSS = SLASH + stroke([LEFT + 8, TOP + 6], [RIGHT - 8, FOOT - 6]);
const TRACKS = 'M176 166H336a90 90 0 0 1 0 180H176a90 90 0 0 1 0-180ZM176 196a60 60 0 0 0 0 120H336a60 60 0 0 0 0-120Z';

const MARKS: Record<(typeof SYMBOLS)[number], string> = {
  infantry: CROSS,
  cavalry: SLASH,
  artillery: dot(MIDDLE, MIDDLE, 58),
  'horse-artillery': SLASH + dot(MIDDLE, MIDDLE, 58),
  armour: TRACKS,
  mechanised: CROSS + TRACKS,
  motorised: CROSS + stroke([MIDDLE, TOP], [MIDDLE, FOOT]),
  airborne: CROSS + stroke([166, 376], [211, 336], [MIDDLE, 376], [301, 336], [346, 376]),
  mountain: `${CROSS}M256 310L316 400H196Z`,
  engineers:
    stroke([136, 320], [136, 196]) +
    stroke([121, 206], [391, 206]) +
    stroke([376, 196], [376, 320]) +
    stroke([MIDDLE, 206], [MIDDLE, 320]),
  militia: stroke([150, 340], [160, 180], [MIDDLE, 300], [352, 180], [362, 340]),
  headquarters: 'M16 106H256V256H16Z',
  supply: stroke([LEFT, 320], [RIGHT, 320]),
};

export function symbolOf(symbol: keyof typeof MARKS | undefined): string {
  return FRAME + (symbol ? MARKS[symbol] : '');
}

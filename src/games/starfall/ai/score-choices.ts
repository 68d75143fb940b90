import { cardsIn, enemyOf, NEVER, trackOf, type HexId, type Piece, type SideId } from '../../../engine';
import { canBuildAt, canEnter, isOpen, roomAt } from '../rules/field';
import { CREDITS, type Action, type StarfallPosition, type Step, type StepCalled } from '../rules/game';
import { handSize } from '../rules/sides';
import { typeOf } from '../rules/units';
import { pileAt } from '../rules/zones';
import { kindsIn } from './forces';
import { leavingCosts, musterFor, musterFrom } from './muster';
import { Outlook } from './outlook';
import { purchaseScores } from './purchases';

type Choices = readonly Action[];

/** What a credit in the bank is worth, beside one spent on troops. */
export const BANKED = 0.65;
export const CARD = 0.04;
/** What a taste in placing orders counts for. */
const TASTE = 8;

/** A side's own orders on the map, as it sees them. */
function ordersOf(at: StarfallPosition, side: SideId): { hex: HexId; order: string | null }[] {
  return at.vars.piles.flatMap((hex) =>
    cardsIn(at.board, pileAt(hex)).flatMap(({ owner, face }) => (owner === side ? [{ hex, order: face }] : [])),
  );
}

/** Carries out in thought the Mobilize orders already placed, and gives the units that they leave free. */
function freeAfter(outlook: Outlook, hexes: readonly HexId[]): Map<Piece, number> {
  let free = outlook.army;
  for (const hex of hexes) {
    const { units } = musterFrom(outlook, hex, leavingCosts(outlook, free));
    const staying = (unit: Piece): boolean => !units.includes(unit);
    for (const unit of units) outlook.suppose(unit.hex, outlook.garrison(unit.hex).filter(staying));
    const arrived = units.map((unit) => outlook.movedOn(unit, hex));
    outlook.suppose(hex, [...outlook.garrison(hex), ...arrived]);
    free = free.filter((unit) => staying(unit) && unit.hex !== hex);
    free.push(...arrived.filter((unit) => !units.includes(unit)));
  }
  return leavingCosts(outlook, free);
}

function buildGain(outlook: Outlook, hex: HexId, earlier: number): number {
  const { at, side, credit, tuning } = outlook;
  const home = hex === at.survey.homes[side];
  if (!canBuildAt(at, hex, side)) return NEVER;
  const credits = Math.min(9, trackOf(at.board, CREDITS, side) - 9 * earlier);
  return credits < 2 ? 0 : credits * (tuning.build * credit + 0.02) + (home ? 0 : tuning.buildForward);
}

/** S2.2 */
function planScores(at: StarfallPosition, side: SideId, choices: Choices): number[] {
  const outlook = new Outlook(at, side);
  const placed = ordersOf(at, side);
  const hexesOf = (kind: string): HexId[] => placed.flatMap(({ hex, order }) => (order === kind ? [hex] : []));
  const [marches, builds] = [hexesOf('mobilize'), hexesOf('build').length];
  const free = freeAfter(outlook, marches);
  // A Resupply may lie anywhere, so it goes on top of an order of the enemy's.
  const depot = at.vars.piles.find((hex) => !placed.some((order) => order.hex === hex)) ?? at.survey.homes[1 - side];
  const cards = Math.min(3, Math.max(0.5, 8 - handSize(at, side) - 3 * hexesOf('resupply').length));
  return choices.map((choice) => {
    if (choice.kind !== 'order') return NEVER;
    const { order, hex } = choice;
    if (order === 'build') return buildGain(outlook, hex, builds);
    if (order === 'resupply')
      return hex === depot ? outlook.tuning.resupply * (CARD * cards + BANKED * outlook.credit * 0.5) : NEVER;
    if (marches.includes(hex)) return -1;
    const { gain } = musterFrom(outlook, hex, free);
    const [{ tuning }, under] = [outlook, cardsIn(at.board, pileAt(hex)).at(-1)?.owner];
    const cover = under === undefined ? 0 : under === side ? tuning.coverOwn : tuning.coverEnemy;
    const early = isOpen(at, hex, side) ? 0 : 1 - (2 * placed.length) / (at.rules.ordersPerRound - 1 || 1);
    const guards = under === enemyOf(side) && outlook.garrison(hex).length > 0 && outlook.prize(hex) > 0;
    return gain + TASTE * (Math.min(1, gain) * (cover + tuning.earlyAttack * early) + Number(guards) * tuning.guard);
  });
}

/** S2.3: troops and cards are best had before a battle, and an empty prize taken before the enemy does. */
function revealScores(at: StarfallPosition, side: SideId, choices: Choices): number[] {
  const outlook = new Outlook(at, side);
  const [free, { tuning }] = [leavingCosts(outlook, outlook.army), outlook];
  return choices.map((choice) => {
    if (choice.kind !== 'reveal') return NEVER;
    const { hex } = choice;
    const pile = cardsIn(at.board, pileAt(hex));
    const [order, uncovers] = [pile.at(-1)?.face, pile.at(-2)?.owner === enemyOf(side) ? 2 * tuning.uncover : 0];
    if (order !== 'mobilize') return uncovers + (order === 'build' ? tuning.buildFirst : tuning.resupplyFirst);
    const gain = Math.min(musterFrom(outlook, hex, free).gain, 2);
    const exposed = pile.some(({ owner }) => owner !== side) ? 2 * tuning.exposedFirst : 0;
    const attacks = isOpen(at, hex, side) ? 0 : 2 * tuning.attackFirst;
    return (
      uncovers + gain * (exposed + attacks + (at.piecesAt(hex).length === 0 ? tuning.claimFirst : tuning.marchFirst))
    );
  });
}

/** The next unit of the best muster comes; failing that, stopping is weighed against sending one more. */
function mobilizeScores(at: StarfallPosition, side: SideId, hex: HexId, choices: Choices): number[] {
  const outlook = new Outlook(at, side);
  const movers = choices.flatMap((choice) => (choice.kind === 'move' ? [at.piece(choice.piece)] : []));
  const costs = leavingCosts(outlook, movers);
  const { units, gain } = musterFor(outlook, hex, [...costs]);
  return choices.map((choice) => {
    if (choice.kind !== 'move') return 0;
    const unit = at.piece(choice.piece);
    if (units.includes(unit)) return unit === units[0] ? Math.min(gain, 0.5) : NEVER;
    return -0.05 - 0.3 * Math.max(0, costs.get(unit)!);
  });
}

/** S8.4: a retreat may as well take a prize, so long as it has room for everyone. */
function retreatScores(at: StarfallPosition, { side, units }: StepCalled<'retreat'>, choices: Choices): number[] {
  const outlook = new Outlook(at, side);
  const pieces = units.map((unit) => at.piece(unit));
  return choices.map((choice) => {
    if (choice.kind !== 'fallBack') return NEVER;
    const { to } = choice;
    const saved = pieces.filter((unit) => canEnter(at, typeOf(at, unit.id), to)).slice(0, roomAt(at, to, side));
    const [garrison, coming] = [kindsIn(at, outlook.garrison(to)), kindsIn(at, saved)];
    const troops = coming.reduce((sum, { worth }) => sum + outlook.credit * worth, 0);
    return outlook.worth(to, [...garrison, ...coming]) - outlook.worth(to, garrison) + troops;
  });
}

/** What a card in hand is worth to an army: more if it bears the icon of one of its units. */
export function cardWorth({ rules }: StarfallPosition, face: string, army: readonly Piece[]): number {
  const card = rules.cards[face];
  if (!card || card.type === 'start') return CARD;
  if (!army.some(({ type }) => card.icons.includes(type))) return 0.4 * CARD;
  return card.type === 'combat' ? (CARD * (card.major.attack + card.major.health)) / 10 : CARD;
}

export function scoreChoices(at: StarfallPosition, step: Step, choices: Choices): number[] {
  switch (step.kind) {
    case 'plan':
      return planScores(at, step.side, choices);
    case 'revealOrder':
      return revealScores(at, step.side, choices);
    case 'mobilize':
      return mobilizeScores(at, step.side, step.hex, choices);
    case 'muster':
    case 'build':
      return purchaseScores(at, step.side, choices);
    case 'resupply':
      return choices.map(({ kind }) => (kind === 'resupply' ? 0 : NEVER));
    case 'discard': {
      const { army } = new Outlook(at, step.side);
      return choices.map((choice) => (choice.kind === 'discard' ? -cardWorth(at, choice.card, army) : NEVER));
    }
    case 'retreat':
      return retreatScores(at, step, choices);
    default:
      // The choices of a battle are listed best first, as far as one step shows.
      return choices.map((_, index) => -0.15 * Math.sqrt(index));
  }
}

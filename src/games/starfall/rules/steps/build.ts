import {
  because,
  newPiece,
  text,
  trackOf,
  who,
  type HexId,
  type Offer,
  type Reason,
  type Refusal,
  type RuleId,
  type SideId,
  type Target,
} from '../../../../engine';
import { canEnter, holds, isOpen, isSite, roomAt } from '../field';
import { CREDITS, type ActionCalled, type Ask, type StarfallPosition, type StarfallTurn, type Table } from '../game';
import { hexPicked, refuseHex } from '../picks';
import { factionOf, gain, traitOf } from '../sides';
import { callSign, onMap } from '../units';
import { DRAW_INSTEAD, drawInstead } from './orders';

type Purchase = ActionCalled<'buy'>;

export function creditsOf(at: Table, side: SideId): number {
  return trackOf(at.board, CREDITS, side);
}

/** S3.3: how many more of a type may be on the map. */
export function leftInPool({ rules, board }: Table, type: string): number {
  return board.pieces.reduce((left, it) => (it.type === type && onMap(it) ? left - 1 : left), rules.units[type]!.pool);
}

/** S1.3, S3.3 */
export function purchases(at: StarfallPosition, side: SideId, site: HexId): Purchase[] {
  const faction = factionOf(at, side);
  const places = [site, ...at.map.grid.around(site)].filter(
    (hex) => isOpen(at, hex, side) && roomAt(at, hex, side) > 0,
  );
  const found: Purchase[] = [];
  for (const [type, unit] of Object.entries(at.rules.units)) {
    if (unit.faction !== faction || unit.cost > creditsOf(at, side) || leftInPool(at, type) <= 0) continue;
    for (const hex of places) if (canEnter(at, unit, hex)) found.push({ kind: 'buy', type, hex });
  }
  return found;
}

export function buy(turn: StarfallTurn, side: SideId, { type, hex }: Purchase, rule: RuleId): void {
  const { pieces } = turn.board;
  const { cost } = turn.rules.units[type]!;
  const piece = newPiece({
    id: pieces.length,
    side,
    type,
    hex,
    strength: 1,
    name: callSign(turn.scenario, type, pieces),
  });
  gain(turn, side, CREDITS, -cost);
  turn.emit({ kind: 'add', piece });
  turn.explain?.(because(rule, 'bought', { side: { side }, unit: who(piece), hex: { hex }, count: cost }));
}

export function offerPurchase(at: StarfallPosition, { type, hex }: Purchase): Offer {
  return {
    label: text('do.buy', { unit: text(`piece.${type}`), hex: { hex }, count: at.rules.units[type]!.cost }),
    picks: [{ option: `piece.${type}` }, { hex }],
    tone: 'move',
  };
}

export function refusePurchase(at: StarfallPosition, side: SideId, site: HexId, picks: readonly Target[]): Refusal {
  const [first] = picks;
  const type = first && 'option' in first ? at.rules.units[first.option.replace('piece.', '')] : undefined;
  const hex = hexPicked(at, picks);
  if (!type || hex === undefined) return because('S3.3', 'no.unitFirst');
  return refuseHex(at, 'S3.3', { side, near: site, types: [type] }, hex);
}

/** S3.3 */
function whyNoSite(at: StarfallPosition, side: SideId, hex: HexId): Reason | undefined {
  const values = { side: { side }, hex: { hex } };
  if (!isSite(at, hex, side)) return because('S3.3', 'build.noSite', values);
  return holds(at, hex, side) ? undefined : because('S3.3', 'build.notHeld', values);
}

/** S3.3. Once something is bought it is always asked, so that the last purchase can still be undone. */
export const build: Ask<'build', 'buy' | 'draw' | 'finish'> = {
  side: (_, { side }) => side,
  insists: (_, { bought }) => bought > 0,
  choices(at, { side, hex, bought }) {
    const may = bought < traitOf(at, side, 'builds') && !whyNoSite(at, side, hex);
    return [...(may ? purchases(at, side, hex) : []), { kind: bought > 0 ? 'finish' : 'draw' }];
  },
  answer(turn, step, action) {
    const { side, hex } = step;
    if (action.kind === 'buy') {
      buy(turn, side, action, 'S3.3');
      turn.next({ ...step, bought: step.bought + 1 });
    } else if (action.kind === 'draw') {
      const idle = turn.explain && purchases(turn, side, hex).length === 0;
      const nothing = idle ? because('S3.3', 'build.nothing', { side: { side }, hex: { hex } }) : undefined;
      drawInstead(turn, side, whyNoSite(turn, side, hex) ?? nothing);
    }
  },
  prompt(at, { side, hex, bought }) {
    const count = traitOf(at, side, 'builds') - bought;
    if (count <= 0 || purchases(at, side, hex).length === 0)
      return { ...because('S3.3', 'ask.built'), routine: 'done' };
    return because('S3.3', 'ask.build', {
      count,
      hex: { hex },
      credits: text('credits', { count: creditsOf(at, side) }),
    });
  },
  offer(at, _, action) {
    if (action.kind === 'buy') return offerPurchase(at, action);
    return action.kind === 'draw' ? DRAW_INSTEAD : { label: text('do.finishBuild'), picks: [], main: true };
  },
  refuse: (at, { side, hex }, picks) => refusePurchase(at, side, hex, picks),
};

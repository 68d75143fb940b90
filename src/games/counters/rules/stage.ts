import { because, text, type HexId, type Reason, type Setting, type StagedAttack } from 'hexfield/game';
import { frontOf } from './attackers';
import type { At, Counters } from './game';
import { whyOut } from './refusals';
import { whyNot } from './steps/combat';

/** An attack on a hex by all who can join it from some others, as the scenario sets them up. */
export function stage(
  setting: Setting<Counters>,
  from: HexId,
  to: HexId,
  joining: readonly HexId[],
): StagedAttack<Counters> | Reason {
  const state = setting.ruleset.setup(setting);
  const { board, vars } = state;
  const at: At = {
    ...setting,
    board,
    vars,
    piece: (id) => board.pieces[id]!,
    piecesAt: (hex) => board.pieces.filter((unit) => unit.hex === hex),
    terrainAt: (hex) => setting.map.terrain[hex]!,
    memo: (make) => make(at),
  };
  const [defender] = at.piecesAt(to);
  const stacks = [from, ...joining].map((hex) => ({ hex, stack: at.piecesAt(hex) }));
  const wrong = stacks.find(({ stack: [top] }) => !top || !defender || top.side === defender.side);
  if (wrong) return because('C6.1', 'no.pair', { from: { hex: wrong.hex }, to: { hex: to } });

  const phase = { side: stacks[0]!.stack[0]!.side };
  const idle = stacks.find(({ stack }) => stack.every((unit) => whyOut(at, phase, unit, to)));
  if (idle) return whyOut(at, phase, idle.stack[0]!, to)!;
  const units = stacks.flatMap(({ stack }) => stack.filter((unit) => !whyOut(at, phase, unit, to)));
  // C6.3: the attack stands alone, so it strands nobody; but one that would be a duty may be made at any odds.
  if (setting.rules.mustAttack) vars.mustBeAttacked = [to];
  const refusal = whyNot(at, frontOf(at, phase), units, [to]);
  if (refusal) return refusal;
  for (const unit of units) unit.markers = ['picked'];
  board.turn = { number: 1, side: phase.side };
  return {
    state: {
      board,
      vars,
      stack: [
        { kind: 'endTurn', ...phase },
        { kind: 'attack', ...phase, hexes: [to] },
      ],
    },
    action: { kind: 'attack' },
    assumes: [text('assume.supplied')],
  };
}

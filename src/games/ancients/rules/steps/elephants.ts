import { because, text, who, type Piece, type SideId } from '../../../../engine';
import { tally } from '../../../../mechanics';
import { rearHexes } from '../field';
import type { AncientsTurn, Ask } from '../game';
import { classFaceOnly, rowOf } from '../hits';
import { checkVictory, killLeader, loseBlocks } from '../losses';
import { inPlay, isLeader, neighboursOf, occupantOf, placed } from '../pieces';
import { DIE } from '../tables/dice';
import { riskLife } from './leader-risk';

/** A10.5: the targets are fixed as it starts. */
export function startRampage(turn: AncientsTurn, elephant: Piece, chooser: SideId): void {
  const targets = neighboursOf(turn, elephant.hex).map(({ id }) => id);
  if (targets.length === 0) return;
  turn.explain?.(because('A10.5', 'rampage', placed(elephant), { pieces: targets }));
  turn.next({ kind: 'rampage', elephant: elephant.id, targets, chooser });
}

function trample(turn: AncientsTurn, elephant: Piece, target: Piece, side: SideId): void {
  const count = turn.rules.rampageDice;
  const purpose = text('roll.rampage', placed(target));
  turn.emit({ kind: 'strike', style: 'blow', from: elephant.hex, to: target.hex });
  if (isLeader(target)) {
    const lives = riskLife(turn, target, { dice: count, deadly: 1 }, 'A10.5', purpose);
    if (lives) turn.next({ kind: 'leaderEvades', leader: target.id, flagged: false });
    return;
  }
  const meanings = classFaceOnly(turn.rules.meleeTable[rowOf(turn, target)]);
  const results = turn.roll({ die: DIE, count, meanings, side, purpose, rule: 'A10.5', hex: target.hex });
  loseBlocks(turn, target, tally(results, 'hit'), 'A10.5');
  checkVictory(turn);
}

/** A10.5, A15.9 */
export const rampage: Ask<'rampage', 'trample'> = {
  side: (_, { chooser }) => chooser,
  choices: (at, { targets }) =>
    targets.filter((id) => inPlay(at.piece(id))).map((piece) => ({ kind: 'trample', piece })),
  answer(turn, step, { piece }) {
    trample(turn, turn.piece(step.elephant), turn.piece(piece), step.chooser);
    turn.next({ ...step, targets: step.targets.filter((id) => id !== piece) });
  },
  prompt: (at, { elephant }) => ({
    ...because('A10.5', 'ask.rampage', placed(at.piece(elephant))),
    routine: 'rampage',
  }),
  offer: (at, _, { piece }) => ({
    label: text('do.trample', placed(at.piece(piece))),
    picks: [who({ id: piece })],
    tone: 'attack',
  }),
  refuse: () => because('A10.5', 'no.rampage'),
  assumes: text('assume.rampage'),
};

/** A10.6: those in the way pay for the steps not taken, all together. False if there is nobody to crush. */
export function crush(turn: AncientsTurn, elephant: Piece, steps: number): boolean {
  const victims = rearHexes(turn, elephant.side, elephant.hex)
    .flatMap((hex) => occupantOf(turn, hex) ?? [])
    .filter((piece) => !isLeader(piece) || piece.side !== elephant.side);
  if (victims.length === 0) return false;
  turn.explain?.(
    because('A10.6', 'crush', { ...placed(elephant), count: steps }, { pieces: victims.map(({ id }) => id) }),
  );
  for (const victim of victims) {
    turn.emit({ kind: 'strike', style: 'blow', from: elephant.hex, to: victim.hex });
    if (isLeader(victim)) killLeader(turn, victim, 'A10.6');
    else loseBlocks(turn, victim, steps, 'A10.6');
  }
  return true;
}

import { because, text, who, type Piece } from '../../../../engine';
import { aim, ANY, victimsOf, type Blast, type Hit } from '../../../../mechanics';
import type { AncientsPosition, Ask, StepCalled } from '../game';
import { checkVictory, loseBlocks } from '../losses';
import { placed, unitAt } from '../pieces';

/** The enemy units beside the hex that was struck, or failing those the firer's own. */
function victims(at: AncientsPosition, { side, hex }: StepCalled<'splash'>): Piece[] {
  const blast: Blast = { units: at.map.grid.around(hex).flatMap((next) => unitAt(at, next) ?? []), rebounds: true };
  const [hit] = aim<Hit>(blast, [{ side, kind: ANY }]).waiting;
  return hit ? victimsOf(blast, hit) : [];
}

/** A16.2: the side that suffers it chooses. The strongest unit is listed first, as the likeliest choice. */
export const splash: Ask<'splash', 'splash'> = {
  side: (at, step) => victims(at, step)[0]?.side ?? step.side,
  choices: (at, step) =>
    victims(at, step)
      .sort((a, b) => b.strength - a.strength)
      .map(({ id }) => ({ kind: 'splash', piece: id })),
  answer(turn, { side, hex }, { piece }) {
    const unit = turn.piece(piece);
    const values = { ...placed(unit), from: { hex } };
    turn.explain?.(because('A16.2', unit.side === side ? 'splash.friend' : 'splash.enemy', values));
    loseBlocks(turn, unit, 1, 'A16.2');
    checkVictory(turn);
  },
  prompt: (_, { hex }) => ({ ...because('A16.2', 'ask.splash', { hex: { hex } }), routine: 'splash' }),
  offer: (at, _, { piece }) => ({
    label: text('do.splash', placed(at.piece(piece))),
    picks: [who({ id: piece })],
    tone: 'attack',
  }),
  refuse: (_, { hex }) => because('A16.2', 'no.splash', { hex: { hex } }),
  assumes: text('assume.splash'),
};

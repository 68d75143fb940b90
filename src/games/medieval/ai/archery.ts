import { enemyOf, type HexId } from '../../../engine';
import type { MedievalPosition } from '../rules/game';
import { engagers, inReach, isEngaged } from '../rules/ground';
import { is } from '../rules/men';
import { fightersOf, nearestTo, type Fighter } from './fighter';
import { tuningOf } from './tuning';

/** The most bowmen whom a man minds, and the most marks that a bowman picks from. */
const [BOWMEN, MARKS] = [4, 6];

function marksOf(at: MedievalPosition, { man }: Fighter): Fighter[] {
  return nearestTo(at, man.hex, fightersOf(at, enemyOf(man.side)), MARKS);
}

/** What a bowman's shots from a hex should gain in a round. He takes the best, but a choice of marks is worth a little. */
function fireFrom(bowman: Fighter, hex: HexId, marks: readonly Fighter[], mover: Fighter): number {
  let sum = 0;
  for (const mark of marks) {
    const modifier = mark.modifier(bowman, hex, mark.man.hex, mover.man);
    if (modifier !== undefined) sum += mark.shotBy(bowman, modifier + Number(is(mark.man, 'kneeling'))) ** 3;
  }
  return Math.cbrt(sum);
}

/** What a bowman's shots should gain in a round, as things stand. */
export function fireOf(at: MedievalPosition, bowman: Fighter): number {
  return bowman.bow && !bowman.engaged ? fireFrom(bowman, bowman.man.hex, marksOf(at, bowman), bowman) : 0;
}

/** The shots that one man would draw and could take, in the hexes that he might stand in. */
export class Archery {
  /** Each with what he would gain by shooting at someone else. */
  private readonly bowmen: { bowman: Fighter; others: number }[];
  private readonly marks: Fighter[];

  constructor(
    private readonly at: MedievalPosition,
    private readonly me: Fighter,
  ) {
    const { hex, side } = me.man;
    const ready = fightersOf(at, enemyOf(side)).filter(
      ({ bow, engaged, man }) => bow && (!engaged || engagers(at, man).every((it) => it === me.man)),
    );
    this.bowmen = nearestTo(at, hex, ready, BOWMEN).map((bowman) => {
      const marks = marksOf(at, bowman).filter((mark) => mark !== me);
      return { bowman, others: fireFrom(bowman, bowman.man.hex, marks, me) };
    });
    this.marks = me.bow ? marksOf(at, me).slice(0, BOWMEN) : [];
  }

  /** What he would add to the enemy's shots. M5.1: a bowman whom he engages has none. */
  lossIn(hex: HexId, kneels: boolean): number {
    const { at, me } = this;
    const { silence, fearShots, dareShots } = tuningOf(at);
    let loss = 0;
    for (const { bowman, others } of this.bowmen) {
      const from = bowman.man.hex;
      if (inReach(at, hex, from)) loss -= silence * others;
      const modifier = me.modifier(bowman, from, hex, me.man);
      if (modifier === undefined) continue;
      const added = Math.cbrt(others ** 3 + me.shotBy(bowman, modifier + Number(kneels)) ** 3) - others;
      // A man with no bow has to cross the open some time.
      loss += added * (me.bow ? fearShots : dareShots);
    }
    return loss;
  }

  gainIn(hex: HexId): number {
    const { at, me } = this;
    return me.bow && !isEngaged(at, me.man, hex) ? tuningOf(at).shots * fireFrom(me, hex, this.marks, me) : 0;
  }
}

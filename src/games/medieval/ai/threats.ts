import { enemyOf, NOWHERE, type HexId } from '../../../engine';
import { lastRound, type MedievalPosition } from '../rules/game';
import { inReach } from '../rules/ground';
import { isWounded } from '../rules/men';
import { fightersOf, nearestTo, type Fighter } from './fighter';
import { exitsOf, SHUT_BY } from './gangs';
import { tuningOf } from './tuning';

/** The most enemies whom a man keeps an eye on, and who could attack him together. */
const [WATCHED, GANG] = [7, 3];

/** How much more a man fears whose loss would cost a special rule's prize. */
const WARY = 4;

/** M6.7: whether men on so many of some sides could shut all his exits. */
function canShut(exits: number, sides: number, men: number): boolean {
  if (exits === 0) return true;
  if (men === 0) return false;
  const first = exits & -exits;
  return SHUT_BY.some((shut, side) => sides & (1 << side) && shut & first && canShut(exits & ~shut, sides, men - 1));
}

/** M3.3: a side that plays second may play twice running, and after the last turn there is nothing to fear. */
function cautionOf(at: MedievalPosition, { man, bow, rides }: Fighter): number {
  const [{ number, side }, tuning] = [at.board.turn, tuningOf(at)];
  const second = side === man.side && number % 2 === 0;
  if (second && number >= 2 * lastRound(at)) return 0;
  // Training is on men who can be spared.
  if (at.aims?.stake(man)) return WARY;
  const arm = bow ? tuning.bowFear : rides ? tuning.horseFear : 1;
  return (second ? tuning.secondFear : 1) * arm * (isWounded(man) ? tuning.woundedFear : 1);
}

/** The attacks that the enemy could make on one man in his next turn. */
export class Threats {
  /** Those most to be feared come first, each with the chance that he has nothing better to do. */
  private readonly foes: { foe: Fighter; keen: number }[];
  /** For each hex, a bit for each of them who could stand in it. */
  private readonly comers: Uint8Array | undefined;
  private readonly caution: number;

  /** `roam` is how far from his own hex he will be asked about. */
  constructor(
    private readonly at: MedievalPosition,
    private readonly me: Fighter,
    roam: number,
  ) {
    const { man } = me;
    this.caution = cautionOf(at, me);
    const [{ grid }, { crowd, pinned, bowBlows }, friends] = [at.map, tuningOf(at), fightersOf(at, man.side)];
    const within = (foe: Fighter, hex: HexId, more: number): boolean =>
      grid.distance(foe.man.hex, hex) <= foe.mvt + more;
    const near = fightersOf(at, enemyOf(man.side)).filter((foe) => foe.fit && within(foe, man.hex, 1 + roam));
    this.foes = nearestTo(at, man.hex, near, WATCHED)
      .map((foe) => {
        let others = 0;
        for (const friend of friends) if (friend !== me && within(foe, friend.man.hex, 0)) others++;
        return { foe, keen: (foe.bow ? bowBlows : 1) / (1 + crowd * others + (foe.engaged ? pinned : 0)) };
      })
      .sort((a, b) => b.foe.att * b.keen - a.foe.att * a.keen);
    if (near.length === 0) return;
    const comers = (this.comers = new Uint8Array(grid.size));
    this.foes.forEach(({ foe }, place) => {
      for (const { hex, risk } of foe.reach) if (risk <= Number(foe.engaged)) comers[hex]! |= 1 << place;
    });
  }

  /** What they should cost him in a hex. */
  lossIn(hex: HexId, kneels: boolean): number {
    const { at, me, comers } = this;
    if (!comers) return 0;
    const { grid } = at.map;
    let [coming, sides, room] = [0, 0, 0];
    for (let side = 0; side < 6; side++) {
      const next = grid.neighbour(hex, side);
      if (next === NOWHERE || !comers[next] || !inReach(at, next, hex)) continue;
      [coming, sides, room] = [coming | comers[next], sides | (1 << side), room + 1];
    }
    if (coming === 0) return 0;
    const tuning = tuningOf(at);
    const [exits, lent] = [exitsOf(at, me.man, hex, me.man), tuning.backing * me.backing(hex, kneels)];
    const gang = { att: 0, men: 0, shift: 0, horse: false, charges: false };
    let [loss, last, engaged] = [0, 0, false];
    this.foes.forEach(({ foe, keen }, place) => {
      if (!(coming & (1 << place))) return;
      const gap = grid.distance(hex, foe.man.hex);
      engaged ||= gap === 1;
      if (gang.men >= Math.min(GANG, room)) return;
      [gang.att, gang.men] = [gang.att + foe.att, gang.men + 1];
      // M7.2
      if (gang.men === 1 && !foe.engaged && gap > (foe.rides ? 4 : 2))
        [gang.shift, gang.horse, gang.charges] = [1, foe.rides, true];
      let gain = me.suffers(gang, false, lent, hex);
      if (canShut(exits, sides, gang.men))
        gain += (exits === 0 ? 1 : tuning.pincer) * (me.suffers(gang, true, lent, hex) - gain);
      loss += keen * Math.max(0, gain - last);
      last = Math.max(last, gain);
    });
    return this.caution * loss * (engaged ? tuning.fearEngaged : tuning.fear);
  }
}

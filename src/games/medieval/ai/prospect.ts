import { LiveRow, squashed } from '../../../mechanics';
import { footingAt } from '../rules/ground';
import { is, isWounded, kitOf } from '../rules/men';
import { bandOf } from '../rules/shots';
import type { Arrow, Gang } from './fighter';
import type { Fray, Stand } from './fray';
import { SHUT_BY } from './gangs';
import type { Line } from './land';

/** The most men who are thought to attack one together. */
const GANG = 3;
/** Any gap from this up looks the same to a net. */
const FAR = 14;
const NO_ARROW: Arrow = { gain: 0, hits: 0 };

/** M6.7: whether men on so many of some sides could shut all his exits. */
function canShut(exits: number, sides: number, men: number): boolean {
  if (exits === 0) return true;
  const first = exits & -exits;
  for (let side = 0; side < 6 && men > 0; side++)
    if (sides & (1 << side) && SHUT_BY[side]! & first && canShut(exits & ~SHUT_BY[side]!, sides, men - 1)) return true;
  return false;
}

function bitsIn(sides: number): number {
  return sides === 0 ? 0 : 1 + bitsIn(sides & (sides - 1));
}

/** What one man could do to an enemy. */
export class Approach {
  gap = 0;
  /** The enemy's sides that he could come to. */
  sides = 0;
  line: Line | null = null;
  arrow = NO_ARROW;
  /** Nobody stands in the line. */
  clear = false;

  constructor(
    readonly from: Prospect,
    readonly to: Prospect,
  ) {}

  measure({ at, land }: Fray): void {
    const { grid } = at.map;
    const { fighter, hex, march } = this.from.stand;
    const mark = this.to.stand;
    const gap = (this.gap = grid.distance(hex, mark.hex));
    this.sides = 0;
    if (fighter.fit && gap <= fighter.mvt + 1) {
      const links = land.linksOf(mark.hex);
      for (let side = 0; side < 6; side++)
        if (links & (1 << side) && march[grid.neighbour(mark.hex, side)]! <= fighter.mvt) this.sides |= 1 << side;
    }
    const line = (this.line = fighter.bow ? land.lineBetween(hex, mark.hex) : null);
    this.arrow = line ? this.arrowAt(gap, line.cover + Number(mark.kneels)) : NO_ARROW;
  }

  /** M5.5 */
  arrowAt(gap: number, cover: number): Arrow {
    const { from, to } = this;
    const [bow, mark] = [from.stand.fighter.bow!, to.stand.fighter];
    const band = bandOf(bow.range, gap);
    return band < 0 ? NO_ARROW : mark.shotBy(bow, band + from.unsteady + mark.armour + cover + (to.walled ? 3 : 0));
  }
}

/** What a man meets on his way: his chance of getting past all blows, and the shots at him, by the bowman's place. */
export interface Passage {
  passes: number;
  arrows: readonly Arrow[];
}

export const OPEN_WAY: Passage = { passes: 1, arrows: [] };

/** A man, and what passes between him and the enemy. */
export class Prospect {
  /** From each enemy, the strongest first; and to each. */
  readonly inward: Approach[] = [];
  readonly outward: Approach[] = [];
  /** In this turn: he has yet to attack, and whom he has charged; or he has a shot in hand for the enemy's moves. */
  strikes = false;
  quarry: Prospect | undefined = undefined;
  loaded = false;
  passage = OPEN_WAY;
  /** M6.1: he has been attacked already. */
  spared = false;
  /** What his blow or his shot should gain in it, and what those at him should. */
  gains = 0;
  struck = 0;
  shotAt = 0;
  /** M5.2: the chance that he gets to where he is thought to be, and that nobody gets to him. */
  arrives = 1;
  free = 1;
  /** Next turn, by bows: his best two marks; and all the shots at him, the worst, and those that have no better mark. */
  aim = 0;
  otherAim = 0;
  shots = 0;
  worstShot = 0;
  likelyShots = 0;
  /** By blows: who could come at him, and how many of them have nothing else to do; what one, the idle and all would gain. */
  comers = 0;
  idlers = 0;
  byOne = 0;
  byIdlers = 0;
  byAll = 0;
  likely = 0;
  /** The enemies whom he could come at, his share of the best attack, and the best shots that he could silence. */
  marks = 0;
  share = 0;
  silences = 0;
  gap = 0;
  pressure = 0;
  help = 0;
  /** M15.4, M15.7: how many friends should fail the check that his death would bring, and his own chance of failing one. */
  echo = 0;
  readonly nerves: number;
  /** How far off his death would be felt. */
  readonly felt: number;
  readonly force: number;
  /** M5.1, M5.5, M10.1 */
  readonly rate: number;
  readonly unsteady: number;
  readonly walled: boolean;
  private readonly traits: number[];
  private threat = NaN;
  private digest = NaN;

  constructor(
    readonly stand: Stand,
    readonly row: LiveRow,
  ) {
    const { at, man, att, def, mvt, rides, armour, polearm, bow, fit, losses } = stand.fighter;
    const { grade, morale } = kitOf(at, man);
    this.force = fit ? Math.sqrt(att * def) / 10 : 0;
    const stress = Number(isWounded(man)) + (is(man, 'panic') ? 2 : 0);
    this.nerves = stand.active ? Math.max(0, 10 - morale + stress) / 10 : 0;
    this.felt = grade ? 6 : 3;
    this.rate = !bow ? 0 : bow.kind === 'bow' || bow.kind === 'sling' ? 2 : 1;
    this.unsteady = (isWounded(man) ? 2 : 0) + Number(rides) + Number(at.scenario.night ?? false);
    this.walled = is(man, 'shield-wall');
    const power = bow ? stand.fighter.powerOf(bow, this.unsteady) * this.rate : 0;
    // prettier-ignore
    this.traits = [
      losses.kill - 1, att / 15, def / 10, (mvt - 6) / 4, +rides, armour, +polearm, power, +(bow?.carried !== undefined),
      +(grade !== undefined), (morale - 6) / 3, +isWounded(man), +is(man, 'stunned'), +is(man, 'panic'), +is(man, 'rout'),
    ];
  }

  /** About what the enemy's next turn would cost him, if it were spent on him. */
  get peril(): number {
    return this.byAll + this.shots;
  }

  clear(): void {
    this.gains = this.struck = this.shotAt = this.aim = this.otherAim = this.shots = this.worstShot = 0;
    this.likelyShots =
      this.likely =
      this.marks =
      this.share =
      this.silences =
      this.pressure =
      this.help =
      this.echo =
        0;
    this.arrives = this.passage.passes;
    this.free = 1;
    this.gap = 99;
  }

  /** Enters his shots, on himself and on his marks. */
  shoot(): void {
    let mark: Prospect | undefined;
    for (const { clear, gap, arrow, to } of this.outward) {
      if (!clear || gap === 1) continue;
      const gain = arrow.gain * this.rate;
      to.shots += this.free * gain;
      to.worstShot = Math.max(to.worstShot, this.free * gain);
      this.otherAim = Math.max(this.otherAim, Math.min(gain, this.aim));
      if (gain <= this.aim) continue;
      this.aim = gain;
      mark = to;
    }
    if (mark) mark.likelyShots += this.free * this.aim;
  }

  /** Weighs the attacks that could be made on him next turn, if they have changed. */
  fear(): void {
    const { stand } = this;
    let threat = stand.open + 0.01 * stand.lent;
    for (const { sides, gap, from } of this.inward) {
      const open = sides & stand.sides;
      if (open) threat = (1.37 * threat + open + 70 * from.stand.place + 0.3 * from.stand.foes + 0.07 * gap) % 9973;
    }
    if (threat === this.threat && !stand.stale) return;
    this.threat = threat;
    this.byIdlers = this.gangGain(true);
    this.idlers = this.comers;
    this.byAll = Math.max(this.byIdlers, this.gangGain(false));
  }

  /** Enters his part in the attacks that his side could make next turn. */
  threaten(): void {
    let mark: Prospect | undefined;
    for (const { sides, to } of this.outward) {
      if (!(sides & to.stand.sides)) continue;
      const share = to.byAll / Math.min(GANG, to.comers);
      this.marks++;
      this.silences = Math.max(this.silences, to.aim * to.free);
      if (share <= this.share) continue;
      this.share = share;
      mark = to;
    }
    if (mark) mark.likely += this.share;
  }

  /** `times` are how the battle stands for his side. */
  redraw(times: readonly number[]): void {
    const { stand, aim, free, shots, byAll, byIdlers, share, struck, echo } = this;
    const gap = Math.min(FAR, this.gap);
    // Most rows are as they were, and this is the quick way to tell.
    const blows = 1.1 * byAll + 1.3 * byIdlers + 1.7 * this.likely + 1.9 * share + 2.3 * struck + 2.9 * this.gains;
    const fire = aim + 3.1 * free + 3.7 * shots + 4.1 * this.likelyShots + 4.3 * this.shotAt + 4.7 * this.otherAim;
    const place = gap + 0.53 * this.pressure + 0.59 * this.help + 0.61 * stand.exits + 0.67 * stand.lent + stand.foeAtt;
    const crowd =
      0.83 * stand.open + 0.89 * stand.friends + 0.97 * this.idlers + 5.3 * this.byOne + 5.9 * this.worstShot;
    const digest = blows + fire + place + crowd + 0.71 * this.silences + 0.73 * this.comers + 0.79 * this.marks + echo;
    if (!stand.stale && digest === this.digest) return;
    this.digest = digest;
    const { at, def } = stand.fighter;
    const { melee, cover } = footingAt(at, stand.hex);
    const [again, late, lead] = times as [number, number, number];
    const [fear, hope] = [squashed(byAll + this.likelyShots), share + aim * free];
    // prettier-ignore
    this.row.figures = [
      melee, cover / 2, +stand.kneels, stand.friends / 2, squashed(stand.lent / def), this.help / 2, this.pressure / 2,
      1 - free, +(stand.foes > 1), squashed(stand.foeAtt / def), +(stand.exits === 0), 1 - bitsIn(stand.open) / 6, gap / 8, 2 / (1 + gap),
      3 * aim * free, 3 * this.otherAim * free, 3 * aim * (1 - free), 3 * aim * free * Math.min(1, this.idlers),
      2 * squashed(shots), 3 * this.worstShot, 3 * squashed(this.likelyShots),
      Math.min(4, this.comers) / 3, Math.min(4, this.idlers) / 3, 3 * this.byOne, 3 * byIdlers, 3 * byAll, 3 * squashed(this.likely),
      Math.min(3, this.marks) / 3, 6 * share, 3 * this.silences,
      4 * this.gains, 3 * struck, 4 * this.shotAt, +this.loaded,
      echo / 2, 2 * echo * (struck + this.shotAt), echo * fear, this.nerves * squashed(this.pressure),
      again, 3 * again * fear, 3 * again * hope, late, lead, Math.abs(lead), 2 * lead * fear, 2 * lead * hope,
      ...this.traits,
    ];
  }

  /** What the strongest few who could come at him would gain together. It counts them too. */
  private gangGain(idle: boolean): number {
    const { fighter, sides: room, open, lent, hex } = this.stand;
    const gang: Gang = { att: 0, men: 0, shift: 0, horse: false, charges: false };
    let [best, sides] = [0, 0];
    this.comers = this.byOne = 0;
    for (const { sides: reached, gap, from } of this.inward) {
      const { fighter: foe, foes } = from.stand;
      if (!(reached & room) || (idle && (foe.bow || (foes > 0 && gap > 1)))) continue;
      sides |= reached & room;
      if (++this.comers > GANG || gang.men >= bitsIn(sides)) continue;
      gang.att += foe.att;
      // M7.2
      if (++gang.men === 1 && foes === 0 && gap > (foe.rides ? 4 : 2))
        [gang.shift, gang.horse, gang.charges] = [1, foe.rides, true];
      best = Math.max(best, fighter.suffers(gang, canShut(open, sides, gang.men), lent, hex));
      if (gang.men === 1) this.byOne = best;
    }
    return best;
  }
}

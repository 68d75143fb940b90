import { joinedBy, NO_GANG, type Arrow, type Gang } from './fighter';
import type { Fray } from './fray';
import type { Prospect } from './prospect';

/** M5.2: what the shots that some men have in hand should gain. One who is about to be engaged shoots as his enemy comes. */
export function shotsDue(bowmen: readonly Prospect[]): number {
  let due = 0;
  for (const bowman of bowmen) {
    if (!bowman.loaded) continue;
    let mark: Prospect | undefined;
    let best: Arrow | undefined;
    let stops = false;
    for (const { to, clear, gap, arrow } of bowman.outward) {
      const passing = to.passage.arrows[bowman.stand.place];
      const shot = passing ?? (clear && gap > 1 ? arrow : undefined);
      if (!shot || shot.gain <= (best?.gain ?? 0)) continue;
      mark = to;
      best = shot;
      stops = passing !== undefined;
    }
    if (!mark || !best) continue;
    due += bowman.gains = best.gain;
    mark.shotAt += best.gain;
    if (stops) mark.arrives *= 1 - best.hits;
  }
  return due;
}

interface Attack {
  on: Prospect;
  men: Prospect[];
  gang: Gang;
  gain: number;
}

function gainOn({ stand }: Prospect, gang: Gang): number {
  return stand.fighter.suffers(gang, stand.exits === 0, stand.lent, stand.hex);
}

/** M6.1, M6.2: a man joins the attack that he adds most to. */
function join(fray: Fray, all: readonly Prospect[], attacks: Attack[], man: Prospect): void {
  const { stand, quarry } = man;
  let best: Attack | undefined;
  let most = -1;
  for (let side = 0; side < 6; side++) {
    const foe = fray.beside(stand.hex, side);
    if (!foe || foe.side === stand.side || (quarry && quarry.stand !== foe)) continue;
    const on = all[foe.place]!;
    const before = attacks.find((it) => it.on === on);
    const gang = joinedBy(before?.gang ?? NO_GANG, stand.fighter, stand.hex, quarry !== undefined);
    const gain = gainOn(on, gang);
    if (on.spared || gain - (before?.gain ?? 0) <= most) continue;
    most = gain - (before?.gain ?? 0);
    best = { on, men: [...(before?.men ?? []), man], gang, gain };
  }
  if (!best) return;
  const place = attacks.findIndex(({ on }) => on === best.on);
  attacks[place < 0 ? attacks.length : place] = best;
}

/** M10.2 */
function support(fray: Fray, attacks: readonly Attack[], { stand }: Prospect): void {
  const attack = attacks.find(({ men }) => men.some((it) => fray.at.map.grid.distance(it.stand.hex, stand.hex) === 1));
  if (!attack) return;
  attack.gang = { ...attack.gang, att: attack.gang.att + stand.fighter.att };
  attack.gain = gainOn(attack.on, attack.gang);
}

/** What the attacks of those who have yet to strike should gain. Men with no choice of enemy are placed first. */
export function blowsDue(fray: Fray, all: readonly Prospect[], band: readonly Prospect[]): number {
  const attacks: Attack[] = [];
  for (const man of band) if (man.strikes && man.gap === 1 && man.stand.foes <= 1) join(fray, all, attacks, man);
  for (const man of band) if (man.strikes && man.stand.foes > 1) join(fray, all, attacks, man);
  if (attacks.length === 0) return 0;
  for (const man of band) if (man.strikes && man.gap > 1 && man.stand.fighter.polearm) support(fray, attacks, man);
  let due = 0;
  for (const { on, men, gain } of attacks) {
    on.struck = men.reduce((left, { arrives }) => left * arrives, gain);
    for (const man of men) man.gains = on.struck / men.length;
    due += on.struck;
  }
  return due;
}

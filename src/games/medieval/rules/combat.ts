import { meaningText, turned, type Offer, type Piece, type Reason } from '../../../engine';
import { oddsName, reckon, resultOf, workingOf, type Reckoning } from './clash';
import { foresee } from './foresee';
import type { MedievalPosition, MedievalTurn, Melee } from './game';
import { inReach, levelAt, neighboursOf } from './ground';
import type { Blow } from './harm';
import { doneBy, has, is, isActive, isFit, kitOf, mark, note, piecesOf, scruple, unmark } from './men';
import { chanceOf } from './stress';
import { nameOf, oddsTag, phrase, tell, why } from './words';

const OCCASIONS = { opportunity: 'M4.7', rage: 'M13.3' };

/** M10.1, M16.1: why a man can attack nobody now, if he cannot. */
export function restraint(at: MedievalPosition, man: Piece): string | undefined {
  if (!isActive(man)) return 'unfit';
  if (is(man, 'shield-wall')) return 'inWall';
  return kitOf(at, man).quality === 'irregular' && at.vars.thisTurn.fellBack.includes(man.id) ? 'fellBack' : undefined;
}

/** M4.6, M6.1, M13.2: his weapon can get at a hex. */
export function reaches(at: MedievalPosition, man: Piece, hex: number): boolean {
  const direction = at.map.grid.direction(man.hex, hex);
  if (direction < 0 || (is(man, 'mounted') && direction === turned(man.facing!, 3))) return false;
  return (
    inReach(at, man.hex, hex) || (has(at, man, 'polearm') && Math.abs(levelAt(at, man.hex) - levelAt(at, hex)) === 1)
  );
}

export function mayStrike(at: MedievalPosition, man: Piece, target: Piece, hex = target.hex): boolean {
  return !restraint(at, man) && reaches(at, man, hex) && !scruple(at, man, target);
}

export function foesInReach(at: MedievalPosition, man: Piece): Piece[] {
  return neighboursOf(at, man.hex).filter((foe) => foe.side !== man.side && mayStrike(at, man, foe));
}

/** M6.1: he still has this turn's attack. */
export function hasAttack(at: MedievalPosition, man: Piece): boolean {
  const { attacked, duty } = doneBy(at, man);
  return !attacked && (!duty || duty === 'aiming');
}

/** M10.2: those who could lend their weapons to some friends. M16.4: never to a duellist, nor against a scruple. */
export function supportersOf(at: MedievalPosition, friends: readonly Piece[], targets: readonly Piece[] = []): Piece[] {
  const { side } = friends[0]!;
  const attacking = side === at.board.turn.side;
  const around = new Set(friends.flatMap((friend) => (is(friend, 'duelling') ? [] : neighboursOf(at, friend.hex))));
  return [...around].filter(
    (man) =>
      man.side === side &&
      !friends.includes(man) &&
      (has(at, man, 'polearm') || has(at, man, 'pike')) &&
      isFit(man) &&
      !is(man, 'duelling') &&
      !targets.some((target) => scruple(at, man, target)) &&
      !at.vars.thisPhase.supported.includes(man.id) &&
      (!attacking || (hasAttack(at, man) && !restraint(at, man))) &&
      !neighboursOf(at, man.hex).some((other) => other.side !== side && isActive(other)),
  );
}

/** M10.2: those who could support the defenders. M9.1: nobody joins a special attack. */
export function helpersAgainst(at: MedievalPosition, melee: Melee): Piece[] {
  return melee.special || melee.occasion ? [] : supportersOf(at, piecesOf(at, melee.defenders));
}

/** M9.2: a knock-out spares the life of the man it is aimed at, but not of the man who tries it. */
export function blowOf({ special }: Melee, losers: 'attackers' | 'defenders' | null): Blow {
  return special === 'knock-out' && losers === 'defenders' ? { stuns: true } : {};
}

/** M18.6: the attackers who must test before they strike. */
function fearful(at: MedievalPosition, { attackers, defenders }: Melee): Piece[] {
  return piecesOf(at, defenders).some((man) => has(at, man, 'fear') && isActive(man)) ? piecesOf(at, attackers) : [];
}

/** M18.6, M10.2: what may yet come between declaring an attack and rolling for it. */
function obstaclesTo(at: MedievalPosition, melee: Melee, declared: boolean): Reason[] {
  const helpers = helpersAgainst(at, melee);
  return [
    ...(declared ? [] : fearful(at, melee)).map((man) =>
      why('M18.6', 'foresee.fear', { man, chance: chanceOf(at, man, 'fear') }),
    ),
    ...(helpers.length > 0 ? [why('M10.2', 'foresee.support', { men: helpers })] : []),
  ];
}

/** The chances of a combat, after each effect that changes one of its results. */
function prospectsOf(at: MedievalPosition, reckoning: Reckoning): Reason[] {
  const { cells, melee, attacker, defender } = reckoning;
  const changes = [...new Set(cells)].flatMap((cell) =>
    resultOf(at, reckoning, cell).changes.map(([{ rule, name }, result], index, all) =>
      why(rule, 'foresee.changed', {
        name: nameOf(name),
        was: meaningText(all[index - 1]?.[1] ?? cell),
        result: meaningText(result),
      }),
    ),
  );
  const results = cells.map((cell) => resultOf(at, reckoning, cell).result);
  return [...changes, ...foresee(at, 'M6.5', results, { attacker, defender, blow: blowOf(melee, 'defenders') })];
}

/** A combat's label and preview. The label is told the leads, the odds and the manner of attack. */
export function meleePreview(
  at: MedievalPosition,
  melee: Melee,
  label: string,
  declared = false,
): Omit<Offer, 'picks'> {
  const reckoning = reckon(at, melee);
  const { attacker: man, defender: target } = reckoning;
  const how = [melee.fierce && 'fierce', melee.special].flatMap((name) => (name ? [nameOf(name)] : []));
  const odds = oddsName(reckoning);
  const count = melee.attackers.length + melee.supporters.length;
  return {
    label: phrase(label, { man, target, odds, how, count }),
    tags: [oddsTag(target.hex, odds)],
    tone: 'attack',
    combat: true,
    preview: {
      reasons: [...workingOf(at, reckoning), ...prospectsOf(at, reckoning), ...obstaclesTo(at, melee, declared)],
      // The lead defender keeps his mark as the target.
      pieces: [...melee.attackers.slice(1), ...melee.supporters, ...melee.defenders.slice(1)],
      line: { from: man.hex, to: target.hex },
      dice: { die: 'd10', count: 1 },
    },
  };
}

/** Opens a combat. M18.6: whoever would attack a fearsome man tests first. */
export function declare(turn: MedievalTurn, melee: Melee): void {
  const [attackers, defenders] = [piecesOf(turn, melee.attackers), piecesOf(turn, melee.defenders)];
  const lead = attackers[0]!;
  turn.emit({ kind: 'combat', side: lead.side, from: lead.hex, to: defenders[0]!.hex });
  const how = melee.special ?? melee.occasion;
  const words = { men: attackers, targets: defenders };
  if (how)
    tell(turn, melee.occasion ? OCCASIONS[melee.occasion] : 'M9.1', 'declare.special', { ...words, how: nameOf(how) });
  else tell(turn, 'M6.1', 'declare', words);
  for (const man of [...attackers, ...piecesOf(turn, melee.supporters)]) {
    unmark(turn, man, 'kneeling', 'climbing');
    note(turn, man, { balked: false, ...(melee.occasion !== 'opportunity' && { attacked: true }) });
  }
  turn.vars.thisPhase.supported.push(...melee.supporters);
  if (melee.fierce) mark(turn, lead, 'exposed');
  turn.next(...fearful(turn, melee).map(({ id }) => ({ kind: 'test', piece: id, test: 'fear' }) as const));
  turn.next({ kind: 'chooseLead', melee });
}

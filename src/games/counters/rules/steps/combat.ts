import { because, text, who, type HexId, type Offer, type Piece, type Question, type Reason } from 'hexfield/game';
import { adjoins, frontOf, isCompelled, joinersOf, openDuties, strandedBy, type Front } from '../attackers';
import { resultText } from '../facts';
import { reveal } from '../fog';
import type { Action, At, AttackStep, Counters, Now, StepOf } from '../game';
import { chancesIn, figure, reasonsFor, reckon, resultsTable } from '../reckoning';
import { refuseAttacker, refuseTarget } from '../refusals';
import { is, labelOf, mark, pickedOf, printed } from '../units';
import { asked, END } from './asking';

/** C6.3, C6.5: why an attack cannot be confirmed, if it cannot. */
export function whyNot(at: At, front: Front, units: readonly Piece[], hexes: readonly HexId[]): Reason | undefined {
  if (units.length === 0) return because('C6.1', 'ask.attackers', { hexes: hexes.map((hex) => ({ hex })) });
  if (hexes.length > 1 && !units.some((unit) => adjoins(at, unit, hexes[0]!)))
    return because('C6.3', 'no.bombardSeveral');
  const stranded = strandedBy(at, front, units, hexes);
  if (stranded.units.length > 0) return because('C6.3', 'no.strandsUnit', { units: stranded.units.map(who) });
  if (stranded.hexes.length > 0)
    return because('C6.3', 'no.strandsHex', { hexes: stranded.hexes.map((hex) => ({ hex })) });
  const { reached, unknown, attack, defence } = reckon(at, units, hexes);
  if (reached >= 0 || unknown || isCompelled(at, units, hexes)) return undefined;
  return because('C6.5', 'no.tooWeak', {
    attack: figure(attack),
    defence: figure(defence),
    column: at.rules.combat.columns[0]!,
  });
}

/** C6.5 */
function isWorthNaming(at: At, units: readonly Piece[], hex: HexId): boolean {
  const { reached, unknown } = reckon(at, units, [hex]);
  return reached >= 0 || unknown || isCompelled(at, units, [hex]);
}

/** Names the hexes of an attack. Units that can no longer be in it leave, and those that have no other choice join. */
function aim(turn: Now, step: AttackStep): void {
  const front = frontOf(turn, step);
  const joiners = joinersOf(turn, front, step.hexes);
  const bound = strandedBy(turn, front, [], step.hexes).units;
  for (const unit of pickedOf(turn)) if (!joiners.includes(unit)) mark(turn, unit, 'picked', false);
  for (const unit of joiners) if (joiners.length === 1 || bound.includes(unit)) mark(turn, unit, 'picked');
  turn.next(step);
}

function oddsText(at: At, units: readonly Piece[], hexes: readonly HexId[], lower = 0): string {
  const { unknown, column } = reckon(at, units, hexes);
  return unknown ? '?' : at.rules.combat.columns[column - lower]!;
}

/** C6.1, C6.3 */
export const combat: Question<Counters, StepOf<'combat'>> = {
  side: (_, { side }) => side,
  choices(at, step) {
    const front = frontOf(at, step);
    const { units, hexes } = openDuties(at, front);
    front.worthNaming ??= [...front.attackers.keys()].filter((hex) =>
      isWorthNaming(at, front.attackers.get(hex)!, hex),
    );
    const named = front.worthNaming.map((hex): Action => ({ kind: 'target', hex }));
    return units.length + hexes.length > 0 ? named : [END, ...named];
  },
  // With one duty left, its hex is still named by a click, so that calling the attack off leads back here.
  insists: (at, step) => at.rules.fog || combat.choices(at, step)[0] !== END,
  answer(turn, step, action) {
    if (action.kind === 'target') aim(turn, { ...step, kind: 'attack', hexes: [action.hex] });
  },
  prompt(at, step) {
    const { units, hexes } = openDuties(at, frontOf(at, step));
    if (units.length + hexes.length === 0)
      return asked(at, because('C6.1', at.rules.fog ? 'ask.anyCombat' : 'ask.combat'));
    return asked(at, because('C6.3', 'ask.duties', {}, { pieces: units.map(({ id }) => id), hexes }));
  },
  offer(at, step, action) {
    if (action.kind !== 'target') {
      const idle = at.vars.attacked.length === 0 && combat.choices(at, step).length > 1;
      return { label: text('do.endCombat'), picks: [], main: true, ...(idle && { caution: text('caution.combat') }) };
    }
    const { hex } = action;
    const odds = text('verbatim', { text: oddsText(at, frontOf(at, step).attackers.get(hex)!, [hex]) });
    return {
      label: text('do.target', { hex: { hex } }),
      picks: [{ hex }],
      tone: 'attack',
      tags: [{ kind: 'odds', hex, text: odds }],
    };
  },
  refuse: refuseTarget,
};

/** C6.3: the hexes that could be added to an attack. */
function furtherTargets(at: At, front: Front, hexes: readonly HexId[]): HexId[] {
  const beside = joinersOf(at, front, hexes).filter((unit) => adjoins(at, unit, hexes[0]!));
  return [...new Set(beside.flatMap((unit) => front.targets.get(unit)!))].filter((hex) => !hexes.includes(hex));
}

function launch(turn: Now, { side, hexes }: AttackStep, lower: number): void {
  const units = pickedOf(turn);
  const defenders = hexes.flatMap((hex) => turn.piecesAt(hex));
  const attackers = units.filter((unit) => adjoins(turn, unit, hexes[0]!));
  const bombarding = units.filter((unit) => !attackers.includes(unit));
  const ids = (some: readonly Piece[]): number[] => some.map(({ id }) => id);
  for (const unit of [...units, ...defenders]) reveal(turn, unit);
  turn.emit({ kind: 'combat', side, from: (attackers[0] ?? units[0]!).hex, to: hexes[0]! });
  const values = { units: units.map(who), defenders: defenders.map(who), hexes: hexes.map((hex) => ({ hex })) };
  turn.explain?.(
    attackers.length > 0 ? because('C6.1', 'log.attacks', values) : because('C6.2', 'log.bombards', values),
  );
  for (const unit of units) {
    mark(turn, unit, 'picked', false);
    mark(turn, unit, 'done');
  }
  for (const from of new Set(units.map(({ hex }) => hex))) {
    turn.emit({
      kind: 'strike',
      style: attackers.some(({ hex }) => hex === from) ? 'blow' : 'cannon',
      from,
      to: hexes[0]!,
    });
  }
  turn.vars.attacked = [...turn.vars.attacked, ...hexes];
  for (const unit of [...units, ...defenders])
    if (printed(turn, unit).untried) turn.next({ kind: 'test', piece: unit.id });
  const parties = { attackers: ids(attackers), bombarding: ids(bombarding), defenders: ids(defenders) };
  turn.next({ kind: 'roll', fight: { side, hexes, from: attackers.map(({ hex }) => hex), ...parties, lower } });
}

function offerAttack(at: At, { hexes }: AttackStep, lower = 0): Offer {
  const units = pickedOf(at);
  const found = reckon(at, units, hexes);
  const column = found.unknown ? -1 : found.column - lower;
  const results = column < 0 ? [] : [...chancesIn(at, column, found.modifier)];
  const legend = results.map(([code, chance]) =>
    because('C6.7', 'why.result', {
      code,
      chance: Math.max(1, Math.round(100 * chance)),
      meaning: resultText(at.rules, code),
    }),
  );
  const odds = oddsText(at, units, hexes, lower);
  return {
    label: text(found.unknown ? 'do.attackBlind' : 'do.attack', { odds }),
    picks: lower > 0 ? [{ option: 'option.lower' }, { option: 'verbatim', values: { text: odds } }] : [],
    combat: true,
    preview: { reasons: [...reasonsFor(at, units, hexes, found), ...legend], table: resultsTable(at, column) },
    ...(lower === 0 && { main: true }),
  };
}

/** C2.4, C6.1, C6.2, C6.10: attackers are added one at a time, and then the attack is confirmed. */
export const attack: Question<Counters, AttackStep> = {
  side: (_, { side }) => side,
  choices(at, step) {
    const [front, units, { hexes }] = [frontOf(at, step), pickedOf(at), step];
    const joiners = joinersOf(at, front, hexes);
    const listed: Action[] = [];
    if (!whyNot(at, front, units, hexes)) {
      const { unknown, column } = reckon(at, units, hexes);
      listed.push({ kind: 'attack' });
      if (at.rules.mayLowerOdds && !unknown)
        for (let lower = 1; lower <= column; lower++) listed.push({ kind: 'attack', lower });
    }
    if (joiners.length > units.length) listed.push({ kind: 'commitAll' });
    for (const unit of joiners) if (!is(unit, 'picked')) listed.push({ kind: 'commit', piece: unit.id });
    if (at.rules.mustAttack) for (const hex of furtherTargets(at, front, hexes)) listed.push({ kind: 'target', hex });
    return [...listed, ...units.map(({ id }): Action => ({ kind: 'withdraw', piece: id })), { kind: 'cancel' }];
  },
  answer(turn, step, action) {
    const { hexes, ...phase } = step;
    if (action.kind === 'target') return aim(turn, { ...step, hexes: [...hexes, action.hex] });
    if (action.kind === 'attack') launch(turn, step, action.lower ?? 0);
    else if (action.kind === 'cancel') for (const unit of pickedOf(turn)) mark(turn, unit, 'picked', false);
    else if ('piece' in action) mark(turn, turn.piece(action.piece), 'picked', action.kind === 'commit');
    else for (const unit of joinersOf(turn, frontOf(turn, step), hexes)) mark(turn, unit, 'picked');
    turn.next(action.kind === 'attack' || action.kind === 'cancel' ? { ...phase, kind: 'combat' } : step);
  },
  prompt(at, step) {
    const named = because('C6.1', 'ask.attackers', { hexes: step.hexes.map((hex) => ({ hex })) });
    // Anyone may read a prompt, and its figures could tell of an unseen battery.
    if (at.rules.fog) return asked(at, named);
    const prompt =
      whyNot(at, frontOf(at, step), pickedOf(at), step.hexes) ?? because('C6.1', 'ask.confirm', named.text.values);
    return { ...prompt, hexes: step.hexes };
  },
  offer(at, step, action) {
    if (action.kind === 'attack') return offerAttack(at, step, action.lower);
    if (action.kind === 'target')
      return {
        label: text('do.alsoTarget', { hex: { hex: action.hex } }),
        picks: [{ hex: action.hex }],
        tone: 'spent',
      };
    if (!('piece' in action)) return { label: text(`do.${action.kind}`), picks: [] };
    const label = text(`do.${action.kind}`, { unit: labelOf(at, at.piece(action.piece)) });
    return { label, picks: [{ piece: action.piece }], tone: action.kind === 'commit' ? 'threat' : 'selected' };
  },
  refuse: refuseAttacker,
};

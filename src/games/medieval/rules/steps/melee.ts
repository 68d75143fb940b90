import { meaningText, pathOf, text, who, type HexId, type Offer, type Piece, type PieceId } from '../../../../engine';
import { sumOf } from '../../../../mechanics';
import { clampRoll, lookupOf, oddsName, reckon, resultOf, workingOf } from '../clash';
import { blowOf, helpersAgainst, meleePreview } from '../combat';
import { D6, rollOf } from '../dice';
import { terms } from '../effects';
import type { Action, Advance, Asking, MedievalPosition, MedievalTurn, Melee, StepCalled } from '../game';
import { clearAway, entryCost, freeSteps, isEngaged } from '../ground';
import { alarm, fallBack, halt, harm, knockOut, OUTCOMES, recoilsOf, relocate, suffer } from '../harm';
import { whileAsked } from '../memo';
import * as men from '../men';
import { doneBy, has, idsOf, is, mark, onField, piecesOf } from '../men';
import { waysTo, type Way } from '../routes';
import { mvtOf, valueOf } from '../values';
import { button, nameOf, phrase, tell, tellAll, why } from '../words';
import { walkOf } from './walk';

function defendingSide(at: MedievalPosition, { melee }: { melee: Melee }): number {
  return at.piece(melee.defenders[0]!).side;
}

/** M18.6: attackers whom fear held back drop out. */
function unafraid(at: MedievalPosition, melee: Melee): PieceId[] {
  return melee.attackers.filter((id) => !doneBy(at, at.piece(id)).balked);
}

function ledBy(at: MedievalPosition, declared: Melee, lead: PieceId): Melee {
  const melee = {
    ...declared,
    attackers: unafraid(at, declared),
    defenders: [...new Set([lead, ...declared.defenders])],
  };
  // M13.8: only the man who lays himself open for it has the column.
  if (melee.attackers[0] !== declared.attackers[0]) delete melee.fierce;
  return melee;
}

/** Who leads by a standing order. */
function bestDefender(at: MedievalPosition, { defenders }: Melee): PieceId {
  const def = (id: PieceId): number => valueOf(at, at.piece(id), 'def');
  return defenders.reduce((best, id) => (def(id) > def(best) ? id : best));
}

/** M6.2 */
export const chooseLead: Asking<'chooseLead'> = {
  side: defendingSide,
  prompt: (at, { melee }) => ({ ...why('M6.2', 'ask.lead', { men: piecesOf(at, melee.defenders) }), routine: 'lead' }),
  assumes: text('assume.lead'),
  choices: (at, { melee }) =>
    unafraid(at, melee).length > 0 ? melee.defenders.map((piece) => ({ kind: 'lead', piece })) : [{ kind: 'finish' }],
  offer: (at, { melee }, { piece }) =>
    piece === undefined
      ? button('do.accept')
      : {
          ...meleePreview(at, ledBy(at, melee, piece), 'do.lead', true),
          tone: 'select',
          picks: [{ piece }],
          ...(piece === bestDefender(at, melee) && { standing: 'always' }),
        },
  answer: (turn, { melee }, { piece }) =>
    turn.next(piece === undefined ? { kind: 'closeCombat' } : { kind: 'support', melee: ledBy(turn, melee, piece) }),
};

function joinedBy(melee: Melee, helpers: readonly PieceId[]): Melee {
  return { ...melee, supporters: [...melee.supporters, ...helpers] };
}

/** M10.2 */
export const support: Asking<'support'> = {
  side: defendingSide,
  prompt: (at, { melee }) => ({
    ...why('M10.2', 'ask.support', { men: piecesOf(at, melee.defenders) }),
    routine: 'support',
  }),
  assumes: text('assume.support'),
  choices(at, { melee }) {
    const ready = idsOf(helpersAgainst(at, melee));
    const singly = ready.length > 1 ? ready.map((piece) => ({ kind: 'support', piece })) : [];
    return [...(ready.length > 0 ? [{ kind: 'support' }] : []), { kind: 'finish' }, ...singly];
  },
  offer(at, { melee }, { kind, piece }) {
    if (piece !== undefined)
      return { label: phrase('do.support', { man: at.piece(piece) }), picks: [{ piece }], tone: 'select' };
    const ready = kind === 'support' ? helpersAgainst(at, melee) : [];
    const odds = oddsName(reckon(at, joinedBy(melee, idsOf(ready))));
    if (kind === 'finish') return button('do.noSupport', { odds }, { standing: 'never', combat: true });
    return button('do.supportAll', { men: ready, odds }, { main: true, standing: 'always', combat: true });
  },
  answer(turn, { melee }, { kind, piece }) {
    if (kind === 'finish') return turn.next({ kind: 'strike', melee });
    const helpers = piece === undefined ? idsOf(helpersAgainst(turn, melee)) : [piece];
    turn.vars.thisPhase.supported.push(...helpers);
    turn.next({ kind: 'support', melee: joinedBy(melee, helpers) });
  },
};

/** M13.4 */
function testLance(turn: MedievalTurn, man: Piece): void {
  const meanings = D6.map((face) => (face === 1 ? 'breaks' : 'holds'));
  if (turn.roll(rollOf('lance', 'M13.4', man, meanings))[0] === 'holds') return;
  tell(turn, 'M13.4', 'lance.broke', { man });
  mark(turn, man, 'lance-broken');
}

/** M6.1, M6.5, M6.6 */
export function strike(turn: MedievalTurn, { melee }: StepCalled<'strike'>): void {
  const reckoning = reckon(turn, melee);
  const { attacker, defender, charge, cells, rollTerms } = reckoning;
  if (!melee.occasion) turn.vars.thisPhase.attacked.push(...melee.defenders);
  tellAll(turn, () => workingOf(turn, reckoning));
  turn.emit({ kind: 'strike', style: 'blow', from: attacker.hex, to: defender.hex });
  const roller = { side: attacker.side, hex: defender.hex };
  const cell = turn.roll(rollOf('melee', 'M6.5', roller, cells))[0]!;
  const { result, changes } = resultOf(turn, reckoning, cell);
  if (turn.explain) {
    const total = clampRoll(turn.faces[0]! + 1 + sumOf(rollTerms));
    turn.explain(why('M6.6', 'total', { total, result: meaningText(cell) }), lookupOf(reckoning, total));
    for (const [{ rule, name }, changed] of changes)
      tell(turn, rule, 'changed', { name: nameOf(name), result: meaningText(changed) });
  }
  if (charge && is(attacker, 'mounted') && has(turn, attacker, 'lance') && !is(attacker, 'lance-broken'))
    testLance(turn, attacker);

  const beaten = OUTCOMES[result]?.on ?? null;
  const losers = beaten ? piecesOf(turn, melee[beaten]) : [];
  // M4.7, M9.4
  if (melee.occasion === 'opportunity' || (melee.special === 'ride-by' && beaten === 'attackers')) {
    for (const man of losers) halt(turn, man);
  }
  const hexes = losers.map(({ hex }) => hex);
  suffer(turn, losers, result, blowOf(melee, beaten));
  if (attacker.side !== defender.side && men.surprises(turn, attacker)) {
    for (const man of piecesOf(turn, melee.defenders)) alarm(turn, man, 'surprised');
  }
  turn.next({ kind: 'aftermath', melee, beaten, hexes });
}

/** M15.4, M6.8, M13.3: morale checks, then the advance, then berserk rage. */
export function aftermath(turn: MedievalTurn, { melee, beaten, hexes }: StepCalled<'aftermath'>): void {
  turn.next({ kind: 'closeCombat' });
  if (!beaten || melee.occasion === 'opportunity' || melee.special === 'ride-by') return;
  const [winners, losers] = [melee[beaten === 'attackers' ? 'defenders' : 'attackers'], melee[beaten]];
  const fallen = piecesOf(turn, losers);
  if (fallen.every((man, index) => man.hex !== hexes[index] || men.isDown(man))) {
    const compelled = piecesOf(turn, winners).filter((me) => {
      const attacked = beaten === 'defenders';
      const bearer = { me, declared: [attacked && melee.special] };
      return terms(turn, bearer, 'mustAdvance', { foe: fallen[0]! }).length > 0;
    });
    turn.next({ kind: 'advance', advance: { winners, losers, hexes, compelled: idsOf(compelled) } });
  }
  const berserks = beaten === 'defenders' ? winners.filter((id) => has(turn, turn.piece(id), 'berserk')) : [];
  turn.next(...berserks.map((piece) => ({ kind: 'rage', piece }) as const));
}

export function closeCombat(turn: MedievalTurn): void {
  turn.emit({ kind: 'combatEnd' });
  turn.next({ kind: 'steady' });
}

type Giving = StepCalled<'recoil' | 'thrown'>;

/** Where a man could recoil or be thrown to: the best footing first, as that is what a standing order takes. */
function groundFor(at: MedievalPosition, step: Giving): HexId[] {
  const man = at.piece(step.piece);
  const rank = (hex: HexId): number => entryCost(at, man, hex) + (isEngaged(at, man, hex) ? 10 : 0);
  return (step.kind === 'recoil' ? recoilsOf(at, man, step) : freeSteps(at, man)).sort((a, b) => rank(a) - rank(b));
}

function groundChoices(at: MedievalPosition, step: Giving, kind: string): Action[] {
  const hexes = groundFor(at, step);
  return hexes.length > 0 ? hexes.map((hex) => ({ kind, hex })) : [{ kind: 'finish' }];
}

function groundOffer(at: MedievalPosition, step: Giving, { kind, hex }: Action): Offer {
  if (hex === undefined) return button('do.accept');
  const man = at.piece(step.piece);
  return {
    label: phrase(`do.${kind}`, { man, to: { hex } }),
    picks: [{ hex }],
    path: [man.hex, hex],
    tone: 'retreat',
    ...(hex === groundFor(at, step)[0] && { standing: 'always' }),
  };
}

/** M6.7 */
export const recoil: Asking<'recoil'> = {
  side: (at, { piece }) => at.piece(piece).side,
  prompt: (at, { piece }) => ({ ...why('M6.7', 'ask.recoil', { man: at.piece(piece) }), routine: 'recoil' }),
  choices: (at, step) => (onField(at.piece(step.piece)) ? groundChoices(at, step, 'recoil') : []),
  offer: groundOffer,
  answer(turn, { piece, stuns }, { hex }) {
    const man = turn.piece(piece);
    if (hex === undefined) {
      tell(turn, stuns ? 'M9.2' : 'M6.7', stuns ? 'recoil.cornered' : 'recoil.blocked', { man });
      // His temperament has had its say on this blow already.
      return stuns ? knockOut(turn, man) : harm(turn, man, 'wound');
    }
    tell(turn, 'M6.7', 'recoiled', { man, to: { hex } });
    relocate(turn, man, [hex], 'retreat');
    fallBack(turn, man);
    turn.next({ kind: 'keepOrder', piece });
  },
};

/** M2.6 */
export const thrown: Asking<'thrown'> = {
  side: (at, { piece }) => at.piece(piece).side,
  prompt: (at, { piece }) => ({ ...why('M2.6', 'ask.thrown', { man: at.piece(piece) }), routine: 'recoil' }),
  choices: (at, step) => (at.piece(step.piece).hex === at.piece(step.horse).hex ? groundChoices(at, step, 'land') : []),
  offer: groundOffer,
  answer(turn, { piece, horse }, { hex }) {
    const man = turn.piece(piece);
    if (hex === undefined) {
      tell(turn, 'M2.6', 'horse.bolted', { man });
      return clearAway(turn, turn.piece(horse));
    }
    tell(turn, 'M2.6', 'thrown', { man, to: { hex } });
    relocate(turn, man, [hex], 'place');
  },
};

/** The ways of those who must advance, or else of those who may. */
const advancesOf = whileAsked((at, { compelled, winners, hexes }: Advance) => {
  const allows = (from: Way, to: HexId): boolean => from.steps > 0 || hexes.includes(to);
  const waysOf = (ids: readonly PieceId[]): { man: Piece; way: Way }[] =>
    piecesOf(at, ids)
      .filter(men.isFit)
      .flatMap((man) => waysTo(at, man, { mp: Math.floor(mvtOf(at, man) / 2), allows }).map((way) => ({ man, way })));
  const forced = waysOf(compelled);
  return { forced: forced.length > 0, all: forced.length > 0 ? forced : waysOf(winners) };
});

function advanceBy(at: MedievalPosition, advance: Advance, { piece, hex }: Action): { man: Piece; way: Way } {
  return advancesOf(at, advance).all.find(({ man, way }) => man.id === piece && way.hex === hex)!;
}

/** M6.8: a compulsory advance lapses where there is no way. */
export const advance: Asking<'advance'> = {
  side: (at, step) => at.piece(step.advance.winners[0]!).side,
  prompt: (at, step) => ({
    ...why('M6.8', 'ask.advance', { men: piecesOf(at, step.advance.winners) }),
    routine: 'advance',
  }),
  choices(at, step) {
    const { forced, all } = advancesOf(at, step.advance);
    const choices = all.map(({ man, way }) => ({ kind: 'advance', piece: man.id, hex: way.hex }));
    return forced ? choices : [...choices, { kind: 'finish' }];
  },
  offer(at, step, action) {
    if (action.kind === 'finish') return button('do.stay', {}, { main: true, standing: 'never' });
    const [{ forced, all }, { man, way }] = [advancesOf(at, step.advance), advanceBy(at, step.advance, action)];
    const several = step.advance[forced ? 'compelled' : 'winners'].length > 1;
    return {
      label: phrase('do.advance', { man, to: { hex: way.hex } }),
      picks: [...(several ? [who(man)] : []), { hex: way.hex }],
      path: [man.hex, ...pathOf(way)],
      tone: 'move',
      ...(way === all[0]!.way && { standing: 'always' }),
    };
  },
  answer(turn, step, action) {
    if (action.kind === 'finish') return;
    const { man, way } = advanceBy(turn, step.advance, action);
    tell(turn, 'M6.8', 'advanced', { man, to: { hex: way.hex } });
    men.note(turn, man, { halted: false, refuge: man.hex });
    const walk = walkOf(man, pathOf(way), 'advance', { spared: step.advance.losers });
    turn.next({ kind: 'walk', walk }, { kind: 'keepOrder', piece: man.id });
  },
};

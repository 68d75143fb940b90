import { same, text } from '../../../engine';
import type { Board, Choice, Decision, GameEvent, HexId, PieceId, Setting, Target } from '../../../engine';
import { hexOf } from '../picking';
import { after, afterAll, inSeries, stepFor, type Ahead, type Step } from './ahead';

/** An attack that is to be armed as soon as it can be made. */
export interface Aim {
  piece: PieceId;
  hex: HexId;
}

/** A choice as the board offers it. With none of these fields it is the decision's own. */
export interface Offered extends Choice {
  /** It belongs to this later decision. An attack ends the decisions before it, and anything else is held until then. */
  early?: Ahead;
  /** It is any one of several moves, and then an attack. */
  approach?: Aim & { ways: readonly Offered[] };
  /** It is all of these actions, and of these moves to be held. */
  together?: { steps: readonly Step[]; held: readonly Step[]; paths: readonly (readonly HexId[])[] };
}

/** What the screen shows in place of a view's own board and decision. */
export interface Draft {
  board: Board;
  decision: Omit<Decision, 'choices'> & { choices: Offered[] };
  /** The held steps that can still be taken. */
  held: readonly Step[];
  /** The held moves, which the board shows as made. */
  moves: readonly GameEvent[];
}

export function pieceIn(target: Target | undefined): PieceId | undefined {
  return target && 'piece' in target ? target.piece : undefined;
}

/** The piece that a choice is for: the one that the decision has picked out, or its first pick. */
export function actorOf({ picks }: Choice, { prompt }: Pick<Decision, 'prompt'>): PieceId | undefined {
  return prompt.selected?.[0] ?? (picks.length > 1 ? pieceIn(picks[0]) : undefined);
}

export function isMove({ path, picks, combat, facing }: Choice): boolean {
  return path !== undefined && !combat && !facing && same(picks.at(-1), { hex: path.at(-1) });
}

/** The plain attack that an aim means. */
export function attackFor<Some extends Choice>(
  { piece, hex }: Aim,
  decision: Pick<Decision, 'prompt'> & { choices: readonly Some[] },
  board: Board,
): Some | undefined {
  const isPlain = ({ combat, preview, picks }: Choice): boolean =>
    Boolean(combat && preview) && picks.every((pick) => !('option' in pick)) && hexOf(board, picks.at(-1)) === hex;
  return decision.choices.find((it) => isPlain(it) && actorOf(it, decision) === piece);
}

function onward(setting: Setting, from: Ahead): Ahead | undefined {
  const choice = from.decision?.choices.find((it) => it.onward);
  const next = choice && after(setting, from, choice);
  return next?.decision?.side === from.decision?.side ? next : undefined;
}

/** An attack that is made early must not waste an order, or a unit's whole turn, unasked. */
function cautionFor(now: Ahead, moves: readonly Choice[], attacks: readonly Choice[]): Choice['caution'] {
  const placeOf = ({ picks }: Choice): HexId | undefined => hexOf(now.state.board, picks[0]);
  const busy = new Set(attacks.map(placeOf));
  const idle = pieceIn(moves.find((move) => !busy.has(placeOf(move)))?.picks[0]);
  const unspent = now.decision!.choices.find((it) => it.onward)!.caution;
  return unspent ?? (idle === undefined ? undefined : text('plan.unmoved', { unit: { piece: idle } }));
}

/** The choices of the decisions that this one leads on to, as they will be once the held moves are made. */
function early(setting: Setting, now: Ahead, held: readonly Step[]): { ahead: Ahead; choices: Offered[] } {
  const kinds = now.decision!.choices.find((it) => it.onward)?.onward ?? [];
  const first = onward(setting, now);
  const ahead = first ? afterAll(setting, first, held) : now;
  const found: Offered[] = [];
  for (let at = first && ahead; at && kinds.includes(at.decision?.prompt.kind ?? ''); at = onward(setting, at)) {
    for (const choice of at.decision!.choices) if (choice.picks.length > 1) found.push({ ...choice, early: at });
  }
  const attacks = found.filter(({ combat }) => combat);
  const caution = attacks[0] && cautionFor(now, [...now.decision!.choices, ...found].filter(isMove), attacks);
  return { ahead, choices: found.map((choice) => (choice.combat && caution ? { ...choice, caution } : choice)) };
}

/** For each enemy that a piece can attack only after moving, a choice that makes the move and arms the attack. */
function approaches(decision: Draft['decision'], board: Board, soon: boolean): Offered[] {
  const found = new Map<string, Aim & { ways: Offered[] }>();
  for (const way of decision.choices) {
    const piece = actorOf(way, decision)!;
    for (const hex of way.targets ?? []) {
      const key = `${piece} ${hex}`;
      found.set(key, { piece, hex, ways: [...(found.get(key)?.ways ?? []), way] });
    }
  }
  const risk = ({ preview, path }: Offered): number => path!.length + (preview ? 100 : 0);
  const attacks = { ...decision, choices: decision.choices.filter(({ combat }) => combat) };
  return [...found.values()].flatMap((approach) => {
    if (attackFor(approach, attacks, board)) return [];
    const { piece, hex, ways } = approach;
    const { path, picks, preview } = ways.reduce((best, way) => (risk(way) < risk(best) ? way : best));
    const line = { from: path!.at(-1)!, to: hex };
    return {
      action: { kind: 'approach', piece, hex },
      label: text('plan.approach', { to: { hex: line.from }, target: { hex } }),
      picks: [...picks.slice(0, -1), { hex }],
      tone: 'attack',
      path,
      // Where the attack cannot be shown at once, a tap that only asked who the enemy is must not move anyone.
      ...((preview ?? !soon) && { preview: { reasons: [], ...preview, line } }),
      approach,
    };
  });
}

/** `Prompt.rest`: one button for the usual answers to a run of like questions, which lists them beforehand. */
function theRest(setting: Setting, now: Ahead): Offered[] {
  const { side, prompt } = now.decision!;
  const taken: [Decision, Choice][] = [];
  for (let at: Ahead | undefined = now; at?.decision && prompt.rest; at = after(setting, at, at.decision.choices[0]!)) {
    const { decision } = at;
    if (decision.side !== side || !same(decision.prompt.rest, prompt.rest) || !decision.choices[0]!.picks[0]) break;
    taken.push([decision, decision.choices[0]!]);
  }
  if (taken.length < 2) return [];
  const reasons = taken.map(([{ prompt: asked }, { label }]) => ({ text: label, rule: asked.rule }));
  const [steps, paths] = [taken.map((it) => stepFor(...it)), taken.flatMap(([, { path }]) => (path ? [path] : []))];
  const together = { steps, held: [], paths };
  return [{ action: { kind: 'rest' }, label: prompt.rest!, picks: [], preview: { reasons }, together }];
}

/** `Offer.opens`: for each move or placing that a choice would open, a choice that makes both. */
function summonses(setting: Setting, now: Ahead): Offered[] {
  return now.decision!.choices.flatMap((call) => {
    const next = call.opens && after(setting, now, call);
    const moves = next?.decision?.side === now.decision!.side ? next.decision.choices : [];
    return moves.flatMap((move) => {
      const { path, picks } = move;
      if (picks.length === 0) return [];
      const steps = [...next!.steps, stepFor(next!.decision!, move)];
      const all = picks.length === 1 ? [...picks, ...call.picks] : picks;
      return {
        ...move,
        action: steps,
        picks: all,
        tone: 'move' as const,
        together: { steps, held: [], paths: path ? [path] : [] },
      };
    });
  });
}

export function draftOf(setting: Setting, now: Ahead, held: readonly Step[]): Draft {
  const own = now.decision!;
  const { ahead, choices } = early(setting, now, held);
  const kept = held.filter((step) => step.patient ?? ahead.steps.some((taken) => same(taken, step)));
  const { state, events } = kept.some((step) => !step.patient) ? ahead : now;
  const [{ board }, moves] = [state, events === now.events ? [] : events.filter(({ kind }) => kind === 'move')];
  const merged = { ...own, choices: [...own.choices, ...choices] };
  const added = [...approaches(merged, board, ahead !== now), ...theRest(setting, now), ...summonses(setting, now)];
  const decision = choices.length + added.length > 0 ? { ...merged, choices: [...merged.choices, ...added] } : own;
  return { board, decision, held: kept, moves };
}

/** A series that is being planned: the board with the steps so far, and the next question, if there is one. */
export function seriesDraft(setting: Setting, now: Ahead, held: readonly Step[]): Draft {
  const ahead = inSeries(setting, now.state, held);
  const { side, prompt } = now.decision!;
  const decision = ahead.decision ?? { side, prompt: { ...prompt, kind: '', text: text('plan.ready') }, choices: [] };
  const choices = decision.choices.map((choice) => ({ ...choice, early: ahead }));
  return { board: ahead.state.board, decision: { ...decision, choices }, held, moves: [] };
}

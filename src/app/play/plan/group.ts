import { positionOf, same, text } from '../../../engine';
import type { Board, Group, HexId, PieceId, Setting } from '../../../engine';
import type { Standing } from '../../../host/seat';
import { routineChoice } from '../../../engine/rules/routines';
import { after, afterAll, stepFor, type Ahead, type Step } from './ahead';
import { draftOf, isMove, pieceIn, type Draft, type Offered } from './offered';

/** Each member's move is tried by the rules, so a larger group would keep the player waiting. */
const LARGEST = 16;

/** A picked piece's group, nearest first. Undefined if it would move alone. */
export function groupFor(
  setting: Setting,
  { board, decision }: Pick<Draft, 'board' | 'decision'>,
  id: PieceId,
): Group | undefined {
  const movers = new Set(decision.choices.flatMap((it) => (isMove(it) || it.leads ? pieceIn(it.picks[0]) : [])));
  const piece = board.pieces[id]!;
  const group = movers.has(id) ? setting.ruleset.groupOf?.(positionOf(setting, board), piece) : undefined;
  const gap = (other: PieceId): number => setting.map.grid.distance(piece.hex, board.pieces[other]!.hex);
  const pieces = group?.pieces.toSorted((a, b) => gap(a) - gap(b)) ?? [];
  return group && pieces.filter((other) => movers.has(other)).length > 1
    ? { ...group, pieces: pieces.slice(0, LARGEST) }
    : undefined;
}

interface Progress {
  ahead: Ahead;
  held: readonly Step[];
  paths: readonly (readonly HexId[])[];
}

/** Goes on through the questions that a move raises, such as its facing, with their usual answers. */
function settled(setting: Setting, from: Ahead | undefined, standing: Standing): Ahead | undefined {
  const decision = from?.decision;
  if (!from || !decision) return from;
  const unasked = routineChoice(decision, setting.ruleset.routines, standing, 'open');
  const usual = unasked ?? decision.choices.find((it) => it.assumed ?? (decision.prompt.routine && it.main));
  if (!usual || decision.side !== from.steps[0]?.side) return from;
  const next = after(setting, from, usual);
  return settled(setting, next && unasked ? { ...next, steps: from.steps } : next, standing);
}

/** One member's move, with its order if it needs one. Undefined if it cannot be made. */
function joined(setting: Setting, so: Progress, piece: PieceId, hex: HexId, standing: Standing): Progress | undefined {
  let { ahead, held } = so;
  const order = ahead.decision?.choices.find(({ leads, picks }) => leads && same(picks, [{ piece }]));
  const ordered = order ? after(setting, ahead, order) : ahead;
  if (!ordered?.decision) return undefined;
  ahead = afterAll(setting, ordered, held);
  if (ahead !== ordered) held = [];
  const move = draftOf(setting, ahead, held).decision.choices.find(
    (it) => isMove(it) && !it.preview && same(it.picks, [{ piece }, { hex }]),
  );
  if (!move) return undefined;
  const paths = [...so.paths, move.path!];
  if (move.early) return { ahead, held: [...held, stepFor(move.early.decision!, move)], paths };
  const moved = settled(setting, after(setting, ahead, move), standing);
  return moved && { ahead: moved, held, paths };
}

/** Every member makes the same move as the first, as far as the rules and the orders left allow. */
export function advanceOf(
  setting: Setting,
  start: Omit<Progress, 'paths'> & { board: Board; standing: Standing },
  { name, pieces }: Group,
  move: Offered,
): Offered {
  const { grid } = setting.map;
  const [from, to] = [move.path![0]!, move.path!.at(-1)!];
  const goalOf = (piece: PieceId): HexId =>
    grid.offset(start.board.pieces[piece]!.hex, grid.across(to) - grid.across(from), grid.down(to) - grid.down(from));
  const inOrder = (members: readonly PieceId[]): Progress => {
    let progress: Progress = { ...start, paths: [] };
    // One that is blocked by a friend tries again, once that one has gone.
    for (let waiting = members, before = Infinity; waiting.length < before;) {
      const blocked: PieceId[] = [];
      for (const piece of waiting) {
        const next = joined(setting, progress, piece, goalOf(piece), start.standing);
        if (next) progress = next;
        else blocked.push(piece);
      }
      [before, waiting] = [waiting.length, blocked];
    }
    return progress;
  };
  // A leader who rides off early may leave the rest out of his reach, so his own unit is also tried at the end.
  const plain = inOrder(pieces);
  const isLed = (piece: PieceId): boolean =>
    start.board.pieces.some(({ id, hex }) => id !== piece && hex === start.board.pieces[piece]!.hex);
  const went = (piece: PieceId): boolean => plain.paths.some(([hex]) => hex === start.board.pieces[piece]!.hex);
  const led = pieces.filter((piece) => isLed(piece) && went(piece));
  const others = pieces.filter((piece) => !led.includes(piece));
  const late = led.length > 0 ? inOrder(others.toSpliced(plain.paths.length + 1 - led.length, 0, ...led)) : plain;
  const progress = late.paths.length > plain.paths.length ? late : plain;
  const { ahead, held, paths } = progress;
  return {
    action: { kind: 'together', to },
    label: text('plan.together', { count: paths.length, group: name }),
    picks: move.picks,
    preview: { reasons: [] },
    together: { steps: ahead.steps, held, paths },
  };
}

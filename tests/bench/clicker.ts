// Makes one side's moves of a recorded game again, through the page's own gestures and as few of them as it can find.
import { UNPICKED } from '../../src/app/play/picker';
import { hexOf, mannersOf } from '../../src/app/play/picking';
import { answers, here } from '../../src/app/play/plan/ahead';
import { actorOf, attackFor, isMove, pieceIn } from '../../src/app/play/plan/offered';
import { bestShots, shootersIn } from '../../src/app/play/plan/shots';
import { aim, loose, nextShot } from '../../src/app/play/plan/volley';
import { BOTS } from '../../src/bots';
import { seatAt } from '../../src/bots/bot';
import { NO_CHANCE, same } from '../../src/engine';
import { seeded } from '../../src/engine/chance/chance';
import { act, startMatch } from '../../src/engine/record/match';
import { lineTo, moveAt } from '../../src/engine/record/record';
import { decisionOf, reduce } from '../../src/engine/rules/reduce';
import { routineChoice, ordersOf } from '../../src/engine/rules/routines';
import { attempt } from '../../src/engine/state/attempt';
import { answered, seen, sitAt } from '../app/sitting';

/** To open the menu, set a standing order and close it. The recommended one takes a click beside its question. */
const IN_THE_MENU = 3;

/** Prompts at which the order of the orders matters. */
const IN_ORDER = ['orderLead', 'orderLine', 'orderSurge', 'regroup'];

/** A game between two greedy bots, with each choice as it was offered. */
export function recordGame(setting, seed) {
  const [made, generator] = [[], seeded(seed)];
  let match = startMatch(setting, { seed });
  for (let decision; (decision = decisionOf(setting, match.state));) {
    const [{ state }, { side, choices, prompt }] = [match, decision];
    const actions = choices.map(({ action }) => action);
    const seat = seatAt(setting, side, generator, () => structuredClone(state));
    const action = actions.length > 1 ? BOTS.get('greedy').choose(actions, seat) : actions[0];
    const choice = choices.find((it) => same(it.action, action));
    match = act(match, action);
    // To pick a man who is then given his order is no move of its own.
    const { events } = moveAt(match.record, match.record.head);
    const picksOnly = choice.leads && events.length === 0;
    const holds = events.every(({ kind }) => kind !== 'roll' && kind !== 'end');
    const piece = choice.leads ? action.piece : actorOf(choice, decision);
    made.push({ side, asked: prompt.text, action, choice, decision, state, piece, picksOnly, holds });
  }
  return { setting, seed, made, board: match.state.board };
}

/** The standing orders that would have given every one of a side's answers, and save more clicks than they cost. */
function standingOrders({ setting: { ruleset }, made }, side) {
  return ruleset.routines.flatMap((routine) => {
    const asked = made.filter((it) => it.side === side && it.decision.prompt.routine === routine.id);
    const fits = (order) =>
      asked.every(({ decision, choice }) => {
        const standing = [0, 1].map(() => ({ [routine.id]: order }));
        return (routineChoice(decision, ruleset.routines, standing, 'open') ?? choice) === choice;
      });
    if (asked.length > 1 && fits(routine.recommended)) return [[routine.id, routine.recommended, 1]];
    const order = asked.length > IN_THE_MENU && ordersOf(routine).find(fits);
    return order ? [[routine.id, order, IN_THE_MENU]] : [];
  });
}

class Clicker {
  /** By the kind of action that each led to. */
  clicks = {};
  private todo;
  private read = 1;
  /** The kind of action that is being worked towards. */
  private aim = '';

  constructor(
    private readonly game,
    private readonly side,
    private readonly session,
  ) {
    this.todo = game.made.filter((it) => it.side !== side || !it.picksOnly);
  }

  private get now() {
    return seen(this.session);
  }

  private get picker() {
    return this.session.picker;
  }

  async click(gesture, count = 1, kind = this.aim) {
    this.clicks[kind] = (this.clicks[kind] ?? 0) + count;
    await gesture();
    await answered();
  }

  async play() {
    for (let guard = 0; this.now.decision; guard++) {
      if (guard > 20 * this.game.made.length)
        throw new Error(`No gesture makes ${JSON.stringify(this.todo[0].action)} at ${this.now.decision.prompt.kind}.`);
      const { record } = this.session.host.match;
      for (const line = lineTo(record); this.read < line.length; this.read++) {
        const { side, action } = moveAt(record, line[this.read]);
        const done = this.todo.findIndex((it) => it.side === side && same(it.action, action));
        if (done >= 0) this.todo.splice(done, 1);
      }
      if (this.now.decision.side !== this.side) await this.inject(this.todo[0]);
      else if (this.now.plan.volley) nextShot(this.session);
      else await this.next();
      await answered();
    }
  }

  private async inject({ side, action }) {
    this.session.host.submit(side, this.session.host.minutes.revision, { kind: 'act', action });
    await answered();
  }

  private spot(target) {
    const { board } = this.now;
    const hex = hexOf(board, target);
    return { hex, piece: target.piece ?? board.pieces.find((it) => it.hex === hex)?.id };
  }

  private offered(step) {
    const { decision } = this.now;
    return decision?.choices.find(
      (it) => same(it.action, step.action) && answers(step, it.early?.decision ?? decision),
    );
  }

  private drag(piece, target, over = []) {
    return this.click(async () => {
      this.picker.grab(this.spot({ piece }));
      await answered();
      this.picker.drop(this.spot(target), over);
    });
  }

  /** The plain attack that a piece goes on to make in this turn. */
  private attackOf(piece) {
    const { number } = this.now.board.turn;
    const turn = this.todo.filter((it) => it.side === this.side && it.state.board.turn.number === number);
    const attack = turn.find((it) => it.piece === piece && it.choice.combat && it.choice.picks.length > 0);
    return attack && { hex: hexOf(attack.state.board, attack.choice.picks.at(-1)) };
  }

  private canAttack(piece, { hex }) {
    return attackFor({ piece, hex }, this.now.decision, this.now.board) !== undefined;
  }

  private async next() {
    const waiting = this.todo
      .slice(0, 60)
      .filter((it) => !this.now.plan.held.some((step) => same(step.action, it.action)));
    const place = waiting.findIndex(({ choice }) => !choice.leads && !choice.onward);
    const [goal, before] = [waiting[place], waiting.slice(0, place)];
    this.aim = [goal.action.kind, goal.action.how ?? []].flat().join('-');
    const orders = before.filter((it) => it.choice.leads && this.offered(it));
    const moves = goal.side === this.side && isMove(goal.choice) && goal.holds;
    const own = moves && orders.find(({ piece }) => piece === goal.piece);
    const first = orders.find(({ decision }) => IN_ORDER.includes(decision.prompt.kind));
    const order = first ?? (own || (moves && this.offered(goal)) ? undefined : orders[0]);
    if (order && order !== own) {
      const target = !moves && this.attackOf(order.piece);
      // One who attacks from where he stands is dragged onto his target, which is no more than the click.
      await this.click(() => this.picker.press(this.offered(order)));
      return target && this.canAttack(order.piece, target) && this.picker.drop(this.spot(target));
    }
    if (!own && !this.offered(goal) && before.length > 0) return this.confirm(this.offered(before[0]));
    return (await this.together(goal)) || this.make(goal, waiting[place + 1]);
  }

  private stateAfter(steps) {
    return (
      attempt(() =>
        steps.reduce(
          (state, { action }) => reduce(this.game.setting, state, action, NO_CHANCE).state,
          this.now.view.state,
        ),
      ) ?? NaN
    );
  }

  private async confirm(choice) {
    await this.click(() => this.picker.press(choice));
    if (this.now.doubted) await this.click(() => this.picker.choose(this.now.doubted));
  }

  /** The buttons that stand for several moves, where they make just those that the bot made. */
  private async together(goal) {
    const { view, armed, decision } = this.now;
    const own = this.todo.filter((it) => it.side === this.side);
    const runOf = (test) =>
      own.slice(
        0,
        Math.max(
          0,
          own.findIndex((it) => !test(it)),
        ),
      );
    // Actions that lead to the very same state are the same moves, in whatever order they come.
    const nextAre = ({ steps }) =>
      steps.every((step, at) => same(step.action, own[at]?.action)) ||
      (steps.every((step) => own.slice(0, steps.length).some((it) => same(it.action, step.action))) &&
        same(this.stateAfter(steps), this.stateAfter(own.slice(0, steps.length))));
    const all = decision.choices.find((it) => it.together && nextAre(it.together));
    if (all) {
      const [piece, hex] = all.picks;
      if (piece?.option) await this.click(() => this.picker.place(piece, this.spot(hex)));
      else await (piece ? this.drag(piece.piece, hex) : this.click(() => this.picker.press(all)));
      if (this.now.picks.length > 1) await this.confirm(all);
      return true;
    }
    const battle = this.todo.slice(
      0,
      this.todo.findIndex(
        (it) => it.state.board.turn.number !== goal.state.board.turn.number || it.decision.prompt.kind === 'reveal',
      ) >>> 0,
    );
    const alike = battle.filter((it) => it.side === this.side && it.decision.prompt.kind === decision.prompt.kind);
    if (goal.choice.throughout && alike.every((it) => same(it.action, goal.action))) {
      await this.click(() => this.picker.repeat(goal.choice));
      return true;
    }
    const isBest = (it) => same(firstShot(it)?.action, it.action);
    const firstShot = ({ state, decision: asked }) => [...bestShots(this.game.setting, here(state, asked))][0]?.choice;
    const shooters = shootersIn(view.decision);
    const shots = runOf((it) => it.choice.shot && isBest(it) && shooters.delete(it.piece));
    const left = shootersIn(own[shots.length]?.decision);
    const inOrder = shots.every((it, at) => at === 0 || !it.decision.prompt.selected || it.piece > shots[at - 1].piece);
    const even =
      same(view.state.vars, goal.state.vars) && (view.decision.prompt.selected?.[0] ?? goal.piece) === goal.piece;
    if (armed || shots.length < 2 || !inOrder || !even || [...shooters].some((piece) => left.has(piece))) return false;
    await this.click(() => aim(this.session));
    await this.click(() => loose(this.session));
    return true;
  }

  private async make(goal, after) {
    const { armed, decision } = this.now;
    const [{ picks, facing, assumed, targets, path }, { piece }] = [goal.choice, goal];
    const offered = this.offered(goal);
    const onBoard = picks.every((it) => hexOf(this.now.board, it) !== undefined);
    if (armed && (armed === offered || mannersOf(decision.choices, armed).includes(offered)))
      return this.confirm(offered);
    const usual = goal.decision.choices.find((it) => mannersOf([goal.choice], it).length > 0 && it.preview);
    // A drag would take the safer manner.
    if (mannersOf(goal.decision.choices, goal.choice).some(({ safer }) => safer) && goal.choice.preview) {
      if (!offered) await this.click(() => this.picker.tap(this.spot({ piece })));
      return this.click(() => this.picker.tap(this.spot(picks[0])));
    }
    if (usual) return this.drag(piece ?? pieceIn(usual.picks[0]), picks.at(-1));
    if (
      assumed &&
      !goal.choice.preview &&
      after?.side === this.side &&
      pieceIn(after.choice.picks[0]) !== undefined &&
      after.piece !== decision.prompt.pieces[0]
    )
      return this.picker.choose(offered);
    const plain =
      decision.choices.length === 2 &&
      decision.choices.some((it) => it.standing) &&
      onBoard &&
      picks.every((it) => 'hex' in it);
    if (offered && (picks.length === 0 || plain)) return this.confirm(offered);
    if (['pair', 'support'].includes(decision.prompt.kind) && picks.length === 2)
      return this.click(() => this.picker.choose(offered));
    const [first] = picks;
    if (first?.card || /^(card|piece)\./.test(first?.option)) {
      await this.click(() => this.picker.place(first, picks[1] && this.spot(picks[1])));
    } else if (
      onBoard &&
      picks.length > 0 &&
      piece !== undefined &&
      goal.decision.prompt.selected &&
      picks.length === 2
    ) {
      await this.drag(piece, first, [path.at(-1)]);
    } else if (onBoard && picks.length > 0 && piece !== undefined && picks.length <= 2) {
      const target = targets && !goal.choice.preview && this.attackOf(piece);
      const approaches = target && targets.includes(target.hex) && !this.canAttack(piece, target);
      await (approaches ? this.drag(piece, target, [path.at(-1)]) : this.drag(piece, picks.at(-1)));
    } else {
      if (!offered)
        await this.click(() =>
          this.picker.press(
            decision.choices.find((it) => it.leads && it.action.piece === (piece ?? goal.action.piece)),
          ),
        );
      const choice = this.offered(goal);
      if (picks.length === 0) return this.confirm(choice);
      this.picker.set(UNPICKED);
      for (const pick of picks.slice(0, facing ? -1 : undefined))
        await this.click(() =>
          'piece' in pick || 'hex' in pick ? this.picker.tap(this.spot(pick)) : this.picker.pick(pick),
        );
      if (facing) await this.click(() => this.picker.consider(choice));
    }
    if (this.now.doubted) return this.click(() => this.picker.choose(this.now.doubted));
    const meant = this.offered(goal);
    // Choices with the same picks are buttons.
    if (meant && this.now.armed !== meant && same(this.now.picks, picks)) return this.confirm(meant);
    return undefined;
  }
}

/** The clicks that a side needs, by kind of action. It throws unless they lead to the very same end. */
export async function clicksFor(game, side): Promise<Record<string, number>> {
  const { setting, seed, board } = game;
  const computers = [0, 1].map((other) => (other === side ? null : 'medium'));
  const session = await sitAt(startMatch(setting, { seed, computers }));
  const clicker = new Clicker(game, side, session);
  for (const [routine, order, cost] of standingOrders(game, side))
    await clicker.click(() => session.order(side, routine, order), cost, 'standing orders');
  await clicker.play();
  if (!same(session.host.match.state.board.pieces, board.pieces)) throw new Error('The gestures made another game.');
  return clicker.clicks;
}

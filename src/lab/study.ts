import { sideNamed, SIDES, type Look, type Ruleset, type Scenario, type SideId } from '../engine';
import type { MatchRecord } from '../engine/record/record';
import { settingOf } from '../engine/scenario/setting';
import { BOTS } from '../bots';
import { addAppraisals, appraise } from './appraisal';
import { CensusTaker } from './census';
import { endingOf, noFindings, type Ending, type Findings, type GameRow } from './findings';
import { addTallies, playGame, recordGame, showRecord, type Batch, type Tally } from './simulate';

/** What to study, as plain data that can cross to another thread. Its scenarios and names have been checked. */
export interface Plan {
  /** A scenario, and perhaps a variant of the same ruleset to play on the same seeds. */
  scenarios: Scenario[];
  /** In the order of the first scenario's sides, as are all results. */
  bots: string[];
  seed: number;
  maxTurns: number;
  /** Every other game lists the sides the other way round, so that they take turns to play first. */
  alternate: boolean;
  /** Whether to ask if its one scenario is a good game. */
  appraise?: boolean;
}

/** What a stretch of games came to. */
export interface Part {
  findings: Findings;
  rows: GameRow[];
}

/** One way round of one scenario. `sides` says which side of the results sits in each of its places. */
interface Seating {
  batch: Batch;
  sides: readonly SideId[];
  looks: Look['pieces'];
}

/** Which side of the original each of a variant's sides is: the one with its id, or else the one in its place. */
export function sidesOf(variant: Scenario, original: Scenario): readonly SideId[] {
  const swapped = variant.sides.some(({ id }, side) => sideNamed(original, id) === 1 - side);
  return swapped ? SIDES.toReversed() : SIDES;
}

/** Plays any games of a plan. They are numbered from 0, and each depends only on the plan and its number. */
export class Study {
  private readonly seatings: Seating[][];

  constructor(
    ruleset: Ruleset,
    private readonly plan: Plan,
  ) {
    const { scenarios, seed, maxTurns } = plan;
    const seat = (scenario: Scenario, sides: readonly SideId[]): Seating => {
      const setting = settingOf(ruleset, scenario);
      const bots = sides.map((side) => BOTS.get(plan.bots[side]!)!);
      return { batch: { setting, bots, seed, maxTurns }, sides, looks: ruleset.look(setting).pieces };
    };
    this.seatings = scenarios.map((scenario) => {
      const sides = sidesOf(scenario, scenarios[0]!);
      const turned = { ...scenario, sides: scenario.sides.toReversed() };
      return [seat(scenario, sides), ...(plan.alternate ? [seat(turned, sides.toReversed())] : [])];
    });
  }

  /** `keep` is given each game's record, with its number and the index of its scenario. Without it none is made. */
  play(first: number, count: number, keep?: (record: MatchRecord, game: number, which: number) => void): Part {
    const findings = noFindings(this.seatings.map(([seating]) => seating!.batch.setting.map.grid.size));
    const rows: GameRow[] = [];
    for (let game = first; game < first + count; game++) {
      try {
        const endings = findings.totals.map((_, which) =>
          this.playInto(findings, game, which, keep && ((record) => keep(record, game, which))),
        );
        const [before, after] = endings.map(({ winner }) => winner);
        for (const side of after === undefined || before === after ? [] : SIDES) {
          if (after === side) findings.gained[side]!++;
          if (before === side) findings.lost[side]!++;
        }
        rows.push({ game, endings });
      } catch (error) {
        throw new Error(`Game ${game + 1} of seed ${this.plan.seed}: ${(error as Error).message}`, { cause: error });
      }
    }
    return { findings, rows };
  }

  /** Plays a game again, for its record. */
  record(game: number, which: number): { tally: Tally; record: MatchRecord } {
    const { batch, sides } = this.seatingFor(game, which);
    const players = sides.map((side) => this.plan.bots[side]!);
    return recordGame(batch, game, players);
  }

  private seatingFor(game: number, which: number): Seating {
    const ways = this.seatings[which]!;
    return ways[game % ways.length]!;
  }

  private playInto(findings: Findings, game: number, which: number, keep?: (record: MatchRecord) => void): Ending {
    const { batch, sides, looks } = this.seatingFor(game, which);
    const totals = findings.totals[which]!;
    const censuses = sides.map((side) => totals.sides[side]!);
    const taker = new CensusTaker(censuses, looks);
    const recorded = keep && this.record(game, which);
    if (recorded) {
      showRecord(batch.setting, recorded.record, taker);
      keep(recorded.record);
    }
    const appraised = this.plan.appraise ? appraise(batch, game, recorded ? undefined : taker) : undefined;
    if (appraised) findings.appraisal = addAppraisals(findings.appraisal, appraised.appraisal);
    const seated = (recorded ?? appraised)?.tally ?? playGame(batch, game, taker);
    const tally = { ...seated, wins: SIDES.map((side) => seated.wins[sides.indexOf(side)]!) };
    totals.tally = addTallies(totals.tally, tally);
    for (const side of SIDES) totals.winsByOrder[side === (taker.opener ?? 0) ? 0 : 1]! += seated.wins[side]!;
    if (!tally.unfinished) totals.lengths.set(tally.turns, (totals.lengths.get(tally.turns) ?? 0) + 1);
    return endingOf(tally);
  }
}

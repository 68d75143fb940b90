import { csvFormatRows } from 'd3-dsv';
import { labelOf, NOBODY, SIDES, type Scenario, type SideId } from '../engine';
import { HEATS, type Census, type UnitTotals } from './census';
import { firstMove, gamesIn, lengthOf, winRate, winRateChange, type Findings, type GameRow } from './findings';
import { sidesOf, type Plan } from './study';

/** A run as far as it has gone. Its games are those from `first` on. */
export interface Report {
  plan: Plan;
  first: number;
  findings: Findings;
  seconds: number;
}

function roleOf(which: number): string {
  return ['scenario', 'variant'][which] ?? `variant ${which}`;
}

/** A scenario's own sides, in the order of the results. */
export function sidesIn({ scenarios }: Plan, which: number): Scenario['sides'] {
  const scenario = scenarios[which]!;
  return sidesOf(scenario, scenarios[0]!).map((side) => scenario.sides[side]!);
}

export function unitsOf({ units }: Census): [type: string, totals: UnitTotals][] {
  return [...units].sort(([a], [b]) => (a < b ? -1 : 1));
}

function labelIn({ map }: Scenario, hex: number): string {
  return labelOf({ column: hex % map.columns, row: Math.floor(hex / map.columns) }, map.numbered);
}

function bySide<T>(plan: Plan, of: (side: SideId) => T): Record<string, T> {
  return Object.fromEntries(plan.scenarios[0]!.sides.map(({ id }, side) => [id, of(side)]));
}

function totalsJson({ plan, findings }: Report, which: number): object {
  const [scenario, totals] = [plan.scenarios[which]!, findings.totals[which]!];
  const warm = (counts: Float64Array): object =>
    Object.fromEntries([...counts].flatMap((count, hex) => (count > 0 ? [[labelIn(scenario, hex), count]] : [])));
  return {
    title: scenario.title,
    sideNames: bySide(plan, (side) => sidesIn(plan, which)[side]!.name),
    ...totals.tally,
    wins: bySide(plan, (side) => totals.tally.wins[side]),
    winRate: bySide(plan, (side) => winRate(totals, side)),
    ...(plan.alternate && { winsByOrder: totals.winsByOrder, firstMove: firstMove(totals).share }),
    length: lengthOf(totals) ?? null,
    lengths: Object.fromEntries(totals.lengths),
    units: bySide(plan, (side) => Object.fromEntries(unitsOf(totals.sides[side]!))),
    heat: Object.fromEntries(HEATS.map((heat) => [heat, bySide(plan, (side) => warm(totals.sides[side]![heat]))])),
  };
}

/** What `simulate` and `compare` print with `--json`, and the lab exports. */
export function reportJson(report: Report): object {
  const { plan, first, findings, seconds } = report;
  const { seed, maxTurns, alternate } = plan;
  const run = { bots: bySide(plan, (side) => plan.bots[side]), seed, first: first + 1, maxTurns, alternate, seconds };
  if (plan.scenarios.length === 1) return { ...totalsJson(report, 0), ...run };
  const difference = bySide(plan, (side) => ({
    ...winRateChange(findings, side),
    gained: findings.gained[side],
    lost: findings.lost[side],
  }));
  const [scenario, variant] = [totalsJson(report, 0), totalsJson(report, 1)];
  return { games: gamesIn(findings), difference, ...run, scenario, variant };
}

type Cell = string | number;

/** A spreadsheet would run text that starts like a formula, so such text gets an apostrophe. */
export function csv(rows: Cell[][]): string {
  const inert = (cell: Cell): string => (typeof cell === 'string' ? cell.replace(/^(?=\s*[=+@-])/, "'") : String(cell));
  return `${csvFormatRows(rows.map((row) => row.map(inert)))}\n`;
}

function gamesCsv({ plan }: Report, rows: readonly GameRow[]): string {
  const { sides } = plan.scenarios[0]!;
  const lines = rows.flatMap(({ game, endings }) =>
    endings.map(({ winner, turns, actions }, which): Cell[] => {
      const result = winner === null ? 'unfinished' : winner === NOBODY ? 'draw' : 'win';
      const winnerId = sides[winner ?? NOBODY]?.id ?? '';
      const name = sidesIn(plan, which)[winner ?? NOBODY]?.name ?? '';
      return [roleOf(which), plan.seed, game + 1, plan.bots.join(' '), result, winnerId, turns, actions, name];
    }),
  );
  return csv([['played', 'seed', 'game', 'bots', 'result', 'winner', 'turns', 'actions', 'winnerName'], ...lines]);
}

function censusCsv(report: Report, columns: string[], lines: (census: Census, of: Scenario) => Cell[][]): string {
  const { plan, findings } = report;
  const rows = findings.totals.flatMap(({ sides, tally }, which) =>
    SIDES.flatMap((side) => {
      const start = [roleOf(which), tally.games, plan.scenarios[0]!.sides[side]!.id];
      return lines(sides[side]!, plan.scenarios[which]!).map((line) => [
        ...start,
        ...line,
        sidesIn(plan, which)[side]!.name,
      ]);
    }),
  );
  return csv([['played', 'games', 'side', ...columns, 'sideName'], ...rows]);
}

function unitsCsv(report: Report): string {
  return censusCsv(report, ['type', 'fielded', 'dealt', 'taken', 'destroyed'], (census) =>
    unitsOf(census).map(([type, { fielded, dealt, taken, destroyed }]) => [type, fielded, dealt, taken, destroyed]),
  );
}

function hexesCsv(report: Report): string {
  return censusCsv(report, ['hex', ...HEATS], (census, scenario) =>
    [...census.losses.keys()].flatMap((hex) => {
      const counts = HEATS.map((heat) => census[heat][hex]!);
      return counts.some(Boolean) ? [[labelIn(scenario, hex), ...counts]] : [];
    }),
  );
}

/** The tables that a run can be exported as. */
export const CSV_TABLES: Record<'games' | 'units' | 'hexes', (report: Report, rows: readonly GameRow[]) => string> = {
  games: gamesCsv,
  units: unitsCsv,
  hexes: hexesCsv,
};

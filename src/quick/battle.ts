import type { Scenario } from '../engine/scenario/scenario';
import type { HexId } from '../hex/grid';
import { budgetOf, costOf, factionOf, isReadyMade, type Army } from './army';
import { codeOf } from './code';
import { layCourse } from './courses';
import { postsOf } from './deployment';
import { EDGE_NAMES, Field, type Edge } from './field';
import { Land } from './land';
import { luckFor, shuffled } from './luck';
import { layPatches } from './patches';
import { firstToMove, type Plan } from './plan';
import { wordsOf } from './words';

export function landOf({ game: { recipe }, size, country, seed }: Plan): Land {
  const land = new Land(new Field(recipe, size), recipe.obstacles);
  const luck = luckFor('map', seed);
  for (const feature of recipe.countries[country]!.features) {
    if (feature.kind === 'patches') layPatches(land, feature, size, luck);
    else layCourse(land, feature, luck);
  }
  return land;
}

function mapOf({ field: { grid, missing }, terrain, levels }: Land): Scenario['map'] {
  const layer = (values: ReadonlyMap<HexId, string | number>): Record<string, string[]> => {
    const hexes: Record<string, string[]> = {};
    for (const hex of grid.hexes) if (values.has(hex)) (hexes[values.get(hex)!] ??= []).push(grid.label(hex));
    return hexes;
  };
  const { columns, rows } = grid;
  return { columns, rows, missing, terrain: layer(terrain), ...(levels.size > 0 && { levels: layer(levels) }) };
}

export function armyName({ game, size }: Plan, army: Army): string {
  return wordsOf(game)(isReadyMade(game.recipe, size, army) ? `army.${army.ready}` : 'army.bought');
}

/** The edges in the order of the scenario's sides. Its pieces are each edge's troops, in the same order. */
export function sideOrder(plan: Plan): Edge[] {
  return firstToMove(plan) === 0 ? [0, 1] : [1, 0];
}

/** The plan as an ordinary scenario. It is valid unless an army lacks something. */
export function scenarioOf(plan: Plan, land: Land = landOf(plan)): Scenario {
  const { game, size, country, seed, armies } = plan;
  const { recipe, ruleset } = game;
  const { field } = land;
  const [words, edges] = [wordsOf(game), sideOrder(plan)];
  const labels = (hexes: readonly HexId[]): string[] => hexes.map((hex) => field.grid.label(hex));
  const sitesWhere = (kept: (hex: HexId) => boolean): Record<string, string[]> =>
    Object.fromEntries(Object.entries(land.sites).map(([name, hexes]) => [name, labels(hexes.filter(kept))]));
  const piecesOf = (edge: Edge): Scenario['pieces'] => {
    const hexes = labels(postsOf(recipe, field, armies[edge]!).map((post) => field.zones[edge][post]!));
    const entry = (id: string): { type: string } => recipe.troops[id]!.piece ?? { type: id };
    return armies[edge]!.troops.map((id, piece) => ({ side: EDGE_NAMES[edge], ...entry(id), hex: hexes[piece]! }));
  };
  const places = shuffled(luckFor('places', seed), recipe.places);
  const { scenario, victory } = recipe.complete({
    scenario: {
      format: 'hexfield-scenario',
      version: 1,
      ruleset: ruleset.id,
      title: words(`country.${country}.title`, { place: places[0]! }),
      subtitle: words('subtitle', {
        one: armyName(plan, armies[edges[0]!]!),
        other: armyName(plan, armies[edges[1]!]!),
      }),
      briefing: '',
      map: { ...mapOf(land), ...recipe.countries[country]!.map },
      sides: edges.map((edge) => ({
        id: EDGE_NAMES[edge],
        name: words(`edge.${EDGE_NAMES[edge]}`),
        edge: EDGE_NAMES[edge],
        ...(recipe.colours && { colour: recipe.colours[edge] }),
      })),
      pieces: edges.flatMap(piecesOf),
    },
    size,
    armies: edges.map((edge) => ({
      faction: factionOf(recipe, armies[edge]!),
      budget: budgetOf(recipe, size, armies[edge]!),
      spent: costOf(recipe, armies[edge]!.troops),
      sites: sitesWhere((hex) => (edge === 0 ? field.down(hex) > 0 : field.down(hex) < 0)),
    })),
    costs: edges.flatMap((edge) => armies[edge]!.troops.map((id) => recipe.troops[id]!.cost)),
    sites: sitesWhere(() => true),
    courses: { river: land.courses.river.map(labels), road: land.courses.road.map(labels) },
    places,
  });
  const briefing = words('briefing', {
    country: words(`country.${country}.about`),
    victory: words('victory', { ...victory, first: scenario.sides[0]!.name }),
    code: codeOf(plan),
  });
  return { ...scenario, briefing };
}

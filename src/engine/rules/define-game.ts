import { scenarioSchema } from '../scenario/scenario';
import type { Look } from '../view/look';
import type { Game, Ruleset, Setting } from './ruleset';

type Usual = 'options' | 'routines' | 'scenarioSchema' | 'check' | 'survey' | 'pieceFacts' | 'terrainFacts';

/** A ruleset, less whatever a small game has no need to say. */
export interface GameDefinition<G extends Game = Game>
  extends Omit<Ruleset<G>, Usual | 'look'>, Partial<Pick<Ruleset<G>, Usual>> {
  look(setting: Setting<G>): Partial<Look>;
}

const COLOURS = ['#a3281f', '#27508f'];

const BARE: Omit<Look, 'sides'> = {
  theme: 'meadow',
  terrain: {},
  hexsides: {},
  dividers: [],
  objectives: [],
  pieces: {},
  markers: {},
  dice: {},
  meanings: {},
  cards: {},
  hands: [],
  inPlay: [],
  piles: [],
  tracks: [],
};

/** Fills in what a game leaves out. What it gives is the default export of a game's package. */
export function defineGame<G extends Game>(game: GameDefinition<G>): Ruleset<G> {
  return {
    options: {} as Ruleset<G>['options'],
    routines: [],
    scenarioSchema: scenarioSchema as Ruleset<G>['scenarioSchema'],
    check: () => [],
    survey: () => null,
    pieceFacts: () => [],
    terrainFacts: () => [],
    ...game,
    look(setting) {
      const own = game.look(setting);
      const sides = setting.scenario.sides.map(({ colour }, side) => ({
        ...own.sides?.[side],
        colour: colour ?? own.sides?.[side]?.colour ?? COLOURS[side]!,
      }));
      return { ...BARE, ...own, sides };
    },
  };
}

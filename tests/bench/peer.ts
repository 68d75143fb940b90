import { execSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';

export const PEER = 'boardgame.io@0.50.2';
const HOME = resolve('node_modules', '.cache', 'bench-peer');
const MOVES_A_GAME = 200;

function installed() {
  if (!existsSync(join(HOME, 'node_modules', 'boardgame.io'))) {
    console.error(`Installing ${PEER} in ${HOME}…`);
    mkdirSync(HOME, { recursive: true });
    writeFileSync(join(HOME, 'package.json'), '{ "private": true }');
    execSync(`npm install --prefix . --ignore-scripts --no-audit --no-fund ${PEER}`, { cwd: HOME, stdio: [0, 2, 2] });
  }
  return createRequire(join(HOME, 'package.json'))('boardgame.io/internal');
}

const many = (length, make) => Array.from({ length }, (_, index) => make(index));

/**
 * The peer's own reducer applying one trivial move to a state of 113 hexes, 30 units and 60 cards. It is given its
 * best: production mode, which skips a check of the whole state, and no undo history.
 */
export function peerWorkload() {
  process.env.NODE_ENV = 'production';
  const { CreateGameReducer, InitializeGame, ProcessGameConfig } = installed();
  const game = ProcessGameConfig({
    disableUndo: true,
    setup: () => ({
      hexes: many(113, (id) => ({ id, terrain: 'open' })),
      units: many(30, (id) => ({ id, side: id % 2, type: 'infantry', strength: 4, hex: id })),
      cards: many(60, (id) => ({ id, face: 'order' })),
    }),
    moves: { place: ({ G }, unit, hex) => void (G.units[unit].hex = hex) },
  });
  const reducer = CreateGameReducer({ game });
  const start = InitializeGame({ game, numPlayers: 2 });
  return () => {
    let state = start;
    for (let move = 0; move < MOVES_A_GAME; move++) {
      const payload = { type: 'place', args: [move % 30, (move * 7 + 1) % 113], playerID: '0' };
      state = reducer(state, { type: 'MAKE_MOVE', payload });
    }
    if (state._stateID !== MOVES_A_GAME) throw new Error('The peer refused a move.');
    return { actions: MOVES_A_GAME };
  };
}

// Tiled's hexagonal maps: `readTiled` picks a tile for each hex, and `paintedMap` turns the tiles into terrain.
export { guessTerrain } from './guess';
export { importedScenario, paintedMap } from './imported';
export { readTiled, type Choices, type Tile, type TiledMap } from './read';
export { fileNameOf } from './tile-names';
export type { FindTileset } from './tilesets';
export { tileIdOf } from './cells';

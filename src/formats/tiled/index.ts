// Tiled's hexagonal maps: `readTiled` once, then `guessTerrain` and `paintedMap` as often as the designer likes.
export { guessTerrain } from './guess';
export { importedScenario, paintedMap } from './imported';
export { readTiled, type Tile, type TiledMap } from './read';
export { fileNameOf, type FindTileset } from './tilesets';
export { tileIdOf } from './cells';

/** The colours of a countryside, as `#rrggbb`. Pairs and triples run from dark to light. */
export interface Palette {
  beyond: string;
  grass: readonly [string, string, string];
  tuft: string;
  flowers: readonly string[];
  sand: readonly [string, string];
  earth: readonly [string, string];
  hill: readonly [string, string];
  stone: readonly [string, string];
  mire: string;
  pool: string;
  reed: string;
  /** Deep, shallow, and over a ford. */
  water: readonly [string, string, string];
  sea: string;
  undergrowth: string;
  /** Each tree takes one of these. */
  leaves: readonly string[];
  trees: 'broadleaf' | 'palm';
}

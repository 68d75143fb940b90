/** The most that a file may ask of the engine. */
export const LIMITS = {
  mapSide: 256,
  pieces: 4000,
  dice: 100,
  triggers: 200,
  /** Of one trigger. */
  effects: 20,
  fileBytes: 64 * 1024 * 1024,
  pictureCharacters: 8_000_000,
  nesting: 64,
  /** More than the longest record holds, and than the largest scenario. */
  values: 8_000_000,
  typedValues: 1_000_000,
} as const;

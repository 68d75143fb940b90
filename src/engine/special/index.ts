export { groundRow, withOwn } from './changes';
export { hexesOf } from './hexes';
export type { SpecialHooks } from './hooks';
export { RULES as SPECIAL_RULES } from './rule-ids';
export { hasSecrets, scenarioFor, secretPieces } from './secrets';
export { settingFor, settingNow } from './setting-now';
export * from './state';
export * from './vocabulary';

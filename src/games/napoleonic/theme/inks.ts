/** The surveyor's colours: sepia line, and a few washes over it. */
export const SEPIA = '#4a3520';
export const PAPER = ['#cdb582', '#e6d6ab'] as const;
export const GREEN = '#8b9d5c';
export const BLUE = '#7fa9ad';
export const DEEP_BLUE = '#2f5c6b';
export const CARMINE = '#a8443a';
export const TABLE = '#1f1710';

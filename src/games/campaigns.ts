const FILES = import.meta.glob<unknown>('./*/campaigns/*.json', { import: 'default' });

/** The shipped campaigns, by their files' names, each loaded when it is wanted. */
export const CAMPAIGNS: ReadonlyMap<string, () => Promise<unknown>> = new Map(
  Object.entries(FILES).map(([path, load]) => [path.replaceAll(/^.*\/|\.json$/g, ''), load]),
);

import { lazy, Suspense, type ComponentType, type ReactElement } from 'react';

/** A part of another screen, which does not wait for it and does without it if it cannot be fetched. */
function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  const Part = lazy(async () => ({ default: await load().catch((): ComponentType<Props> => () => null) }));
  return (props): ReactElement => (
    <Suspense>
      <Part {...props} />
    </Suspense>
  );
}

export const CampaignShelf = onDemand(async () => (await import('./campaign/CampaignShelf')).CampaignShelf);
export const Onward = onDemand(async () => (await import('./campaign/Onward')).Onward);
export const PackShelves = onDemand(async () => (await import('./packs/PackShelves')).PackShelves);
export const MakePack = onDemand(async () => (await import('./packs/MakePack')).MakePack);

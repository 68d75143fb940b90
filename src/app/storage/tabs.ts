function open(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel('hexfield');
  } catch {
    // Firefox refuses where cookies are blocked. Then nothing is stored, so there is nothing to tell.
    return undefined;
  }
}

/** Carries the id of a match that one tab has saved to the others. */
export const tabs = open();

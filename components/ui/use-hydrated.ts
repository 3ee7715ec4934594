import { useSyncExternalStore } from "react";

const subscribe = () => (): void => {};

/** False in the built HTML, until its controls work. */
export const useHydrated = (): boolean =>
  useSyncExternalStore(
    subscribe,
    () => true,
    () => false,
  );

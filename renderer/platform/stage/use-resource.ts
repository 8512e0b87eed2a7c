import { useEffect, useEffectEvent, useState } from 'react';

/** Opens something once for the life of a component, and destroys it after. A failure goes to the fault boundary. */
export function useResource<Resource extends { destroy(): void }>(open: () => Promise<Resource>): Resource | undefined {
  const [resource, setResource] = useState<Resource>();
  const openOnce = useEffectEvent(open);
  useEffect(() => {
    let opened: Resource | undefined;
    const opening = openOnce();
    opening.then(
      (ready) => setResource((opened = ready)),
      (error: unknown) =>
        setResource(() => {
          throw error;
        }),
    );
    // Destroy synchronously if possible, so that its writes come before the next screen's requests.
    return () =>
      opened
        ? opened.destroy()
        : void opening.then(
            (late) => late.destroy(),
            () => undefined,
          );
  }, []);
  return resource;
}

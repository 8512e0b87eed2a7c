import { useEffect, useEffectEvent, useState } from 'react';

/** Opens something once for the life of a component, and destroys it after. A failure goes to the fault boundary. */
export function useResource<Resource extends { destroy(): void }>(open: () => Promise<Resource>): Resource | undefined {
  const [resource, setResource] = useState<Resource>();
  const openOnce = useEffectEvent(open);
  useEffect(() => {
    const opening = openOnce();
    opening.then(setResource, (error: unknown) =>
      setResource(() => {
        throw error;
      }),
    );
    return () =>
      void opening.then(
        (opened) => opened.destroy(),
        () => undefined,
      );
  }, []);
  return resource;
}

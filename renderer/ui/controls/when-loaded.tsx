import { type ReactNode, Suspense, useEffect, useReducer } from 'react';

function Waiting({ onFrame }: { readonly onFrame: () => void }): null {
  useEffect(() => {
    const request = requestAnimationFrame(onFrame);
    return () => cancelAnimationFrame(request);
  });
  return null;
}

/**
 * Shows its children on the frame after their code has arrived. A plain Suspense holds them back for 300 ms, which
 * suits a network and not a disk.
 */
export function WhenLoaded({ children }: { readonly children: ReactNode }): ReactNode {
  const [, tryAgain] = useReducer((attempts: number) => attempts + 1, 0);
  return <Suspense fallback={<Waiting onFrame={tryAgain} />}>{children}</Suspense>;
}

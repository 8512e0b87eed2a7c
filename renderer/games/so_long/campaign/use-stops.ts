import { useMemo } from 'react';
import type { UseQueryResult } from '@tanstack/react-query';
import { useData } from '../../../platform/data/use-data';
import { type Stop, stopsOf } from './stops';

/** Give `query` to `DataStatus`. */
export function useStops(): { readonly stops: readonly Stop[] | undefined; readonly query: UseQueryResult } {
  const query = useData('maps.campaign');
  const { data } = query;
  return { stops: useMemo(() => data && stopsOf(data), [data]), query };
}

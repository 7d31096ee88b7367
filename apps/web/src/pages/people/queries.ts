import { type ApiKey, type GraphDocument, type Page, type Person, referencesOf } from '@interlock/shared';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { listKeys, listPeople } from '../../api/accounts.ts';
import { getRecentGraphs } from '../../api/graphs.ts';
import { useCan } from '../../common/account/account.ts';

export const usePeople = (): UseQueryResult<Page<Person>> => useQuery({ queryKey: ['people'], queryFn: listPeople });

export const useKeys = (): UseQueryResult<Page<ApiKey>> => useQuery({ queryKey: ['keys'], queryFn: listKeys });

function rolesIn({ nodes, subgraphs = {} }: GraphDocument): string[] {
  const own = nodes.flatMap((node) => referencesOf(node, 'role')).filter(Boolean);
  return [...own, ...Object.values(subgraphs).flatMap(rolesIn)];
}

/**
 * Suggests the roles that someone holds or that a recently saved graph asks for, so that they need not be typed
 * exactly.
 */
export function useKnownRoles(): string[] {
  const people = usePeople().data?.items ?? [];
  const { data: asked = [] } = useQuery({
    queryKey: ['graph-roles'],
    queryFn: async () => (await getRecentGraphs()).items.flatMap(({ document }) => rolesIn(document)),
    enabled: useCan('view'),
  });
  return [...people.flatMap(({ roles }) => roles), ...asked];
}

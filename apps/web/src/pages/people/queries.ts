import type { ApiKey, Page, Person } from '@interlock/shared';
import { type UseQueryResult, useQuery } from '@tanstack/react-query';
import { listKeys, listPeople } from '../../api/people.ts';

export const usePeople = (): UseQueryResult<Page<Person>> => useQuery({ queryKey: ['people'], queryFn: listPeople });

export const useKeys = (): UseQueryResult<Page<ApiKey>> => useQuery({ queryKey: ['keys'], queryFn: listKeys });

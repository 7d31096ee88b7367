import type { Occurrence, Page, Schedule, ScheduleRequest, Timing } from '@interlock/shared';
import { apiUrl, request, withQuery } from './client.ts';

export const SCHEDULES_KEY = 'schedules';

export function listSchedules(graphId: string | undefined, cursor?: string): Promise<Page<Schedule>> {
  return request('GET', withQuery(apiUrl`/schedules`, { graphId, cursor }));
}

export function listOccurrences(id: string, cursor?: string): Promise<Page<Occurrence>> {
  return request('GET', withQuery(apiUrl`/schedules/${id}/occurrences`, { cursor }));
}

export function previewSchedule(timing: Timing): Promise<{ next: number[] }> {
  return request('GET', withQuery(apiUrl`/schedule-times`, timing));
}

export function addSchedule(graphId: string, schedule: ScheduleRequest): Promise<Schedule> {
  return request('POST', apiUrl`/graphs/${graphId}/schedules`, schedule);
}

export function replaceSchedule(id: string, schedule: ScheduleRequest): Promise<Schedule> {
  return request('PUT', apiUrl`/schedules/${id}`, schedule);
}

export function pauseSchedule(id: string, paused: boolean): Promise<Schedule> {
  return request('PUT', apiUrl`/schedules/${id}/paused`, { paused });
}

export function deleteSchedule(id: string): Promise<void> {
  return request('DELETE', apiUrl`/schedules/${id}`);
}

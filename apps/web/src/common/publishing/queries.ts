import type { VersionSummary } from '@interlock/shared';
import { listVersions } from '../../api/versions.ts';
import { useDocument } from '../../editor/session/document.ts';
import { type Pages, useAllPages } from '../listing/use-pages.ts';

/** Queries under this key go stale after a publication, a sign-off or a change of the live version. */
export const VERSIONS_KEY = 'versions';

/** Loads the published versions of the open graph, the latest first. */
export function useVersions(): Pages<VersionSummary> {
  const id = useDocument((state) => state.id);
  return useAllPages([VERSIONS_KEY, id], (cursor) => listVersions(id, cursor));
}

export const useLiveVersion = (): VersionSummary | undefined => useVersions().items?.find(({ live }) => live);

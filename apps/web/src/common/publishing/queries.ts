/** Queries under this key go stale after a publication, a sign-off or a change of the live version. */
export const VERSIONS_KEY = 'versions';

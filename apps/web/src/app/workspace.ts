// The editor, and the pages and importer that use parts of it. Since they are loaded from here, the bundler knows that
// those parts have arrived. It would otherwise cut the editor into thirty files, which compress far worse than one.
import { onDemand } from '../ui/on-demand.tsx';

export { OpenGraph } from './OpenGraph.tsx';

export const RunsPage = onDemand(async () => (await import('../features/runs-page/RunsPage.tsx')).RunsPage);
export const AuditPage = onDemand(async () => (await import('../features/audit/AuditPage.tsx')).AuditPage);
export const ReportPage = onDemand(async () => (await import('../features/report/ReportPage.tsx')).ReportPage);
export const InboxPage = onDemand(async () => (await import('../features/inbox/InboxPage.tsx')).InboxPage);
export const PeoplePage = onDemand(async () => (await import('../features/people/PeoplePage.tsx')).PeoplePage);

export const loadImporter = (): Promise<typeof import('../features/files/import.ts')> =>
  import('../features/files/import.ts');

// This module loads the editor, along with the pages and the importer that share code with it. Importing them from here
// tells the bundler that the shared code has already arrived. Otherwise it would split the editor into thirty files,
// which compress far worse than one.
import { onDemand } from '../ui/on-demand.tsx';

export { OpenGraph } from '../editor/OpenGraph.tsx';

export const RunsPage = onDemand(async () => (await import('../pages/runs/RunsPage.tsx')).RunsPage);
export const AuditPage = onDemand(async () => (await import('../pages/audit/AuditPage.tsx')).AuditPage);
export const ReportPage = onDemand(async () => (await import('../pages/report/ReportPage.tsx')).ReportPage);
export const InboxPage = onDemand(async () => (await import('../pages/inbox/InboxPage.tsx')).InboxPage);
export const PeoplePage = onDemand(async () => (await import('../pages/people/PeoplePage.tsx')).PeoplePage);

export const loadImporter = (): Promise<typeof import('../common/files/import.ts')> =>
  import('../common/files/import.ts');

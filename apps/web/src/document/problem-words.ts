import { type Diagnostic, sentenceCase } from '@interlock/shared';

/** Words a diagnostic for a page that already shows its subgraph and its node, tool, rule or field. */
export function withoutSubject({ message, setting, detail = message }: Diagnostic): string {
  return setting ? `${sentenceCase(setting)}: ${detail}` : detail;
}

import { createReadStream } from 'node:fs';
import { text } from 'node:stream/consumers';
import { compile, parseJson } from '@interlock/engine';
import { LIMITS } from '@interlock/shared';
import { CommandError, EXIT, type ExitStatus, reasonOf } from '../terminal/exit.ts';
import { printError } from '../terminal/output.ts';

/** Reads a file up to just past the size limit, which is enough for the parser to refuse it as too large. */
export async function readText(file: string): Promise<string> {
  try {
    return await text(createReadStream(file, { end: LIMITS.bytes + 1024 }));
  } catch (error) {
    throw new CommandError(`Cannot read ${file}: ${reasonOf(error)}.`);
  }
}

export async function compileFile(file: string): Promise<ReturnType<typeof compile> & { value?: unknown }> {
  const { value, diagnostics } = parseJson(await readText(file));
  return value === undefined ? { diagnostics } : { value, ...compile(value) };
}

/** Prints a report on each file, even if an earlier one could not be read. Returns the worst exit status. */
export async function reportOnEach<Report extends { ok: boolean }>(
  files: string[],
  json: boolean | undefined,
  examine: (file: string) => Promise<Report>,
  describe: (file: string, report: Report) => string,
): Promise<ExitStatus> {
  let status: ExitStatus = EXIT.ok;
  for (const file of files) {
    try {
      const report = await examine(file);
      console.log(json ? JSON.stringify({ file, ...report }) : describe(file, report));
      if (!report.ok && status === EXIT.ok) status = EXIT.failed;
    } catch (error) {
      if (!(error instanceof CommandError)) throw error;
      printError(error.message);
      if (json) console.log(JSON.stringify({ file, ok: false, error: error.message }));
      status = EXIT.error;
    }
  }
  return status;
}

import { hintFor } from '@interlock/shared';
import { Command, type ErrorOptions } from 'commander';

/** A command that suggests a flag or a subcommand only for a real near miss, and otherwise lists them. */
export class Program extends Command {
  constructor(name?: string) {
    super(name);
    this.showSuggestionAfterError(false);
  }

  override createCommand(name?: string): Command {
    return new Program(name);
  }

  override error(message: string, options?: ErrorOptions): never {
    const [, type, typed] = /^error: unknown (option|command) '([^'=]*)/.exec(message) ?? [];
    if (typed === undefined) return super.error(message, options);
    const help = this.createHelp();
    const known =
      type === 'option'
        ? help.visibleOptions(this).flatMap(({ long }) => long ?? [])
        : help.visibleCommands(this).map((command) => command.name());
    return super.error(`${message}. ${hintFor(typed, known, `${type}s`)}`, options);
  }
}

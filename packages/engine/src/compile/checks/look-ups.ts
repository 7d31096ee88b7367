// A look-up is a read that confirms a write. A backend may report that it found nothing with a reply such as
// `{"status": "not_found"}`. That reply is not blank, so these checks warn where a tool would take it as found.
import { isJsonObject, type Json, quoted, spaced } from '@interlock/shared';
import { describeTool } from '../../naming/names.ts';
import { type CompilationUnit, reportAtTool } from '../../plan/compile-context.ts';
import type { ToolPlan } from '../../plan/plan.ts';

const listOf = (value: Json | undefined): Json[] => (Array.isArray(value) ? value : []);

/** Whether a schema is for a boolean, or for one of several values that it names. */
function isChoice(schema: Json | undefined): boolean {
  if (!isJsonObject(schema) || schema.const !== undefined) return false;
  if (Array.isArray(schema.enum)) return schema.enum.length > 1;
  const options = [...listOf(schema.anyOf), ...listOf(schema.oneOf)];
  const constants = options.filter((option) => isJsonObject(option) && (option.const ?? option.enum) !== undefined);
  return [schema.type].flat().includes('boolean') || constants.length > 1 || options.some(isChoice);
}

/** Finds a required property that is a boolean or an enum, and returns its path, such as `payment.status`. */
function requiredChoiceIn(schema: Json | undefined): string | undefined {
  if (!isJsonObject(schema) || !isJsonObject(schema.properties)) return undefined;
  const required = new Set(listOf(schema.required));
  for (const [name, part] of Object.entries(schema.properties)) {
    if (!required.has(name)) continue;
    if (isChoice(part)) return name;
    const inner = requiredChoiceIn(part);
    if (inner) return `${name}.${inner}`;
  }
  return undefined;
}

function warnOfLookUp(unit: CompilationUnit, { name, tool }: ToolPlan, write: string, isVerify: boolean): void {
  if (tool.effect !== 'read' || tool.emptyWhen !== undefined) return;
  const purpose = `It looks up whether ${describeTool(write)} took effect`;
  if (!tool.output.required?.length && !tool.output.minItems) {
    const message = `${purpose}, but nothing says what a finding looks like, so a reply that means “not found” could confirm it. Make a part of its result required, such as the reference, or say when it counts as empty.`;
    reportAtTool(unit, isVerify ? 'unchecked-look-up' : 'weak-look-up', message, { tool: name });
    return;
  }
  const choice = requiredChoiceIn(tool.output as Json);
  if (choice === undefined) return;
  const message = `${purpose}, but nothing tests the ${quoted(spaced(choice.replaceAll('.', ' ')))} in its reply. So a reply that says “not found” or “failed” there could confirm it, and the run would report as done what was not. Say that it counts as empty for such replies, or allow in its result only the value that means done.`;
  reportAtTool(unit, 'weak-look-up', message, { tool: name });
}

export function warnOfLookUps(unit: CompilationUnit): void {
  const { tools, nodes } = unit.plan;
  /** Each maps a look-up to a write that it confirms: the first by `verify`, the second by a node that `settles`. */
  const [verified, settled] = [new Map<string, string>(), new Map<string, string>()];
  for (const { name, tool } of tools.values())
    if (tool.verify && !verified.has(tool.verify.tool)) verified.set(tool.verify.tool, name);
  for (const { settles, uses } of nodes.values())
    if (settles[0] !== undefined) for (const { tool } of uses.calls) settled.set(tool, settles[0]);
  for (const plan of tools.values()) {
    const write = verified.get(plan.name) ?? settled.get(plan.name);
    if (write !== undefined) warnOfLookUp(unit, plan, write, verified.has(plan.name));
  }
}

import { isEmpty, withKey } from '../../../../document/records.ts';

export type Path = readonly (string | number)[];

/** `typing` is the path of the control being typed in, so that its edits merge into one undo step. */
type Write<Value> = (change: (value: Value) => Value, typing?: Path) => void;

/** A value inside the document and the way to change it. A change copies what leads to it, so all other keys stay. */
export interface Slot<Value> {
  value: Value;
  /** The keys that lead here from the node, tool, rule, field or graph, as in a diagnostic. */
  path: Path;
  update: Write<Value>;
  /** One undo step. */
  set: (value: Value) => void;
  /** Part of the undo step of what was last typed here. */
  type: (value: Value) => void;
}

export function slotOf<Value>(value: Value, path: Path, update: Write<Value>): Slot<Value> {
  return { value, path, update, set: (next) => update(() => next), type: (next) => update(() => next, path) };
}

/** Some keys are names that a user chose, and must not find what every object inherits. */
function read<Holder extends object, Key extends keyof Holder>(holder: Holder, key: Key): Holder[Key] {
  return (Object.hasOwn(holder, key) ? holder[key] : undefined) as Holder[Key];
}

/** A key of an object. Setting it to `undefined` removes it. */
export function at<Holder extends object, Key extends keyof Holder & string>(
  slot: Slot<Holder>,
  key: Key,
): Slot<Holder[Key]> {
  return slotOf(read(slot.value, key), [...slot.path, key], (change, typing) =>
    slot.update((holder) => withKey(holder, key, change(read(holder, key))), typing),
  );
}

/** A key that reads as `blank` where it is absent, and is left out once it is blank again. */
export function optional<Holder extends object, Key extends keyof Holder & string>(
  slot: Slot<Holder>,
  key: Key,
  blank: NoInfer<NonNullable<Holder[Key]>>,
): Slot<NonNullable<Holder[Key]>> {
  return slotOf(read(slot.value, key) ?? blank, [...slot.path, key], (change, typing) =>
    slot.update((holder) => {
      const value = change(read(holder, key) ?? blank);
      return withKey(holder, key, value === blank || isEmpty(value) ? undefined : value);
    }, typing),
  );
}

export function itemsOf<Item>(slot: Slot<Item[]>): Slot<Item>[] {
  return slot.value.map((item, index) =>
    slotOf(item, [...slot.path, index], (change, typing) =>
      slot.update((list) => list.with(index, change(list[index] ?? item)), typing),
    ),
  );
}

export function entriesOf<Value>(slot: Slot<Record<string, Value>>): [string, Slot<Value>][] {
  return Object.keys(slot.value).map((key) => [key, at(slot, key)]);
}

/** The same place, seen as another type. */
export function viewAs<Stored, Seen>(
  slot: Slot<Stored>,
  see: (stored: Stored) => Seen,
  write: (seen: Seen) => Stored,
): Slot<Seen> {
  return slotOf(see(slot.value), slot.path, (change, typing) =>
    slot.update((stored) => write(change(see(stored))), typing),
  );
}

/** The same slot, once `value` has been found to be of a narrower type. */
export function narrowed<Wide, Narrow extends Wide>(slot: Slot<Wide>, value: Narrow): Slot<Narrow> {
  return slotOf(value, slot.path, (change, typing) => slot.update((stored) => change(stored as Narrow), typing));
}

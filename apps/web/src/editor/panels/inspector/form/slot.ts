import { isEmpty, withKey } from '../../../../document/records.ts';

export type Path = readonly (string | number)[];

/** Writes a change. `typing` is the path of the control being typed in, so that its edits merge into one undo step. */
type Write<Value> = (change: (value: Value) => Value, typing?: Path) => void;

/**
 * A value inside the document, with functions that change it. A change copies its parents and keeps all their other
 * keys.
 */
export interface Slot<Value> {
  value: Value;
  /** The keys that lead to the value from its node, tool, rule, field or graph, as in a diagnostic's path. */
  path: Path;
  update: Write<Value>;
  /** Sets the value as its own undo step. */
  set: (value: Value) => void;
  /** Sets the value as part of the same undo step as the previous keystroke in this control. */
  type: (value: Value) => void;
}

export function slotOf<Value>(value: Value, path: Path, update: Write<Value>): Slot<Value> {
  return { value, path, update, set: (next) => update(() => next), type: (next) => update(() => next, path) };
}

/** Reads only own properties, because a key may be a user's name such as `constructor`. */
function read<Holder extends object, Key extends keyof Holder>(holder: Holder, key: Key): Holder[Key] {
  return (Object.hasOwn(holder, key) ? holder[key] : undefined) as Holder[Key];
}

/** Makes the slot for a key of an object. Setting it to `undefined` removes the key. */
export function at<Holder extends object, Key extends keyof Holder & string>(
  slot: Slot<Holder>,
  key: Key,
): Slot<Holder[Key]> {
  return slotOf(read(slot.value, key), [...slot.path, key], (change, typing) =>
    slot.update((holder) => withKey(holder, key, change(read(holder, key))), typing),
  );
}

/** Makes the slot for an optional key, which reads as `blank` when absent and is removed when set to blank. */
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

/** Wraps a slot so that its value is converted when read and converted back when written. */
export function viewAs<Stored, Seen>(
  slot: Slot<Stored>,
  see: (stored: Stored) => Seen,
  write: (seen: Seen) => Stored,
): Slot<Seen> {
  return slotOf(see(slot.value), slot.path, (change, typing) =>
    slot.update((stored) => write(change(see(stored))), typing),
  );
}

/** Lets the control of an optional value edit a required one. Emptying it changes nothing. */
export function required<Value>(slot: Slot<Value>): Slot<Value | undefined> {
  return viewAs<Value, Value | undefined>(
    slot,
    (value) => value,
    (value) => value ?? slot.value,
  );
}

/** Narrows a slot's type, once the caller has checked that `value` has the narrower type. */
export function narrowed<Wide, Narrow extends Wide>(slot: Slot<Wide>, value: Narrow): Slot<Narrow> {
  return slotOf(value, slot.path, (change, typing) => slot.update((stored) => change(stored as Narrow), typing));
}

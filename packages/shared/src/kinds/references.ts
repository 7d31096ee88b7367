// A kind uses these helpers to say which of its keys hold names and expressions. The editor's renaming and "where is
// this used?" are both derived from that.

/** What one text in a node stands for. */
export interface NodeReference {
  /** A `port` is one that the node names itself, such as a router's case. */
  type: 'expression' | 'template' | 'field' | 'tool' | 'subgraph' | 'event' | 'argument' | 'node' | 'port' | 'role';
  /** What the node does with a field, a tool or a subgraph. It is absent if the node only mentions the name. */
  use?: 'read' | 'write' | 'call' | 'settle';
  /** The tool or subgraph that an argument belongs to, or the one, or the event, whose `result` an expression sees. */
  of?: Callee;
}

export interface Callee {
  type: 'tool' | 'subgraph' | 'event';
  name: string;
}

/** Gives the text that takes the place of a reference. */
export type ReplaceReference = (text: string, reference: NodeReference) => string;

/** Copies one part of a node, with each reference in it replaced. */
export type Mapper<Value> = (value: Value, replace: ReplaceReference) => Value;

/** A mapper for each key that can hold text, or `false` where that text refers to nothing. */
export type Mappers<Part> = {
  [Key in keyof Part as NonNullable<Part[Key]> extends number | boolean ? never : Key]-?:
    | Mapper<NonNullable<Part[Key]>>
    | false;
};

export const refersTo =
  (type: NodeReference['type'], use?: NodeReference['use'], of?: Callee): Mapper<string> =>
  (text, replace) =>
    replace(text, { type, use, of });

export const EXPRESSION = refersTo('expression');
export const TEMPLATE = refersTo('template');
export const READ_FIELD = refersTo('field', 'read');
export const WRITTEN_FIELD = refersTo('field', 'write');
export const OWN_PORT = refersTo('port');

export const listOf =
  <Item>(item: Mapper<Item>): Mapper<Item[]> =>
  (items, replace) =>
    items.map((one) => item(one, replace));

/** Maps an object key by key. Absent keys stay absent, and the others keep their order. */
export const objectOf =
  <Part extends object>(mappers: NoInfer<Mappers<Part>>): Mapper<Part> =>
  (part, replace) => {
    const copy = { ...part } as Record<string, unknown>;
    for (const [key, mapper] of Object.entries(mappers as Record<string, Mapper<unknown> | false>))
      if (mapper && copy[key] !== undefined && copy[key] !== null) copy[key] = mapper(copy[key], replace);
    return copy as Part;
  };

/** Maps a record of names to expressions. Keys that start with `x-` are the author's own, and are left alone. */
export const expressionsBy =
  (key: Mapper<string> | false, expression = EXPRESSION): Mapper<Record<string, string>> =>
  (map, replace) =>
    Object.fromEntries(
      Object.entries(map).map(([name, source]) =>
        name.startsWith('x-') ? [name, source] : [key ? key(name, replace) : name, expression(source, replace)],
      ),
    );

export const argumentsOf = (callee: Callee): Mapper<Record<string, string>> =>
  expressionsBy(refersTo('argument', undefined, callee));

/** Maps a `save`, which is a record of fields to expressions over the `result` of a call. */
export const savedFrom = (callee: Callee): Mapper<Record<string, string>> =>
  expressionsBy(WRITTEN_FIELD, refersTo('expression', undefined, callee));

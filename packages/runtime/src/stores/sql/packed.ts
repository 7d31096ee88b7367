import { deflateSync, inflateSync } from 'node:zlib';

/** JSON as it is stored: either plain text, or bytes made by `pack`. */
export type StoredJson = string | Uint8Array;

/**
 * A preset dictionary for deflate, made of text that most events and snapshots share, so that even a short run
 * compresses well. Stored rows cannot be read without it, so it must never change.
 */
const DICTIONARY = Buffer.from(
  [
    '{"version":1,"id":"","status":"succeeded","startedAt":1,"now":1,"seq":1,"clock":1,"scopes":{"":{"id":"","kind":"run",',
    '"order":[],"graph":"","prefix":"","node":"","state":{},"history":{"tallies":{},"exits":{},"writes":{},"spent":{},',
    '"loops":{}},"steps":1,"irreversible":true}},"pending":{},"busy":0,"timers":{"heap":[],"live":{},"liveCount":0},',
    '"calls":{"":0},"usage":{"tokens":0,"modelCalls":0,"toolCalls":1},"ending":{"status":"',
    '"type":"interrupt.opened","interrupt":{"id":"i","question":"","shows":{},"answers":{"approved":{"type":"object",',
    '"properties":{},"required":[],"additionalProperties":false},"rejected":"deadline":"type":"interrupt.closed",',
    '"type":"said","text":"","type":"run.started","input":{"message":"},"state":{',
    '"type":"run.ended","status":"succeeded","end":"","reply":"","output":{},"brokenRules":[]}]',
    '"type":"scope.started","node":"","kind":"branch","scope":"type":"scope.ended","outcome":"arrived",',
    '"type":"rule.checked","rule":"approval:","applies":true,"holds":true,"tested":[{"name":"require","waiver","when",',
    '"port":"otherwise","expression":"","facts":[{"text":"args.","start":0,"end":1,"value":false}],"holds":false}]},',
    '"type":"call.started","node":"","call":"c1","tool":"","effect":"irreversible""write""read","args":{},"key":"',
    '"type":"call.ended","node":"","call":"c2","tool":"","port":"ok","attempts":[{"port":"ok","ms":0}],"result":{',
    '"type":"node.left","node":"start","port":"next","port":"ok","to":"","changed":{}},{"seq":1,"at":',
    ',"type":"node.entered","node":"',
  ].join(''),
);

/**
 * The window is small, because events repeat within a few kilobytes and zlib's default takes longer to set up than to
 * use.
 */
const DEFLATE_OPTIONS = { dictionary: DICTIONARY, windowBits: 13, memLevel: 6, chunkSize: 2048 };

/**
 * An event begins with its stamp, `{"seq":N,"at":T,`. Deflate compresses a counter badly, so `pack` writes this
 * character for each stamp that has the next `seq` and the same `at` as the one before it. JSON never holds the
 * character unescaped.
 */
const NEXT = '\u0001';
const STAMP = new RegExp(String.raw`\{"seq":(\d+),"at":(\d+),|${NEXT}`, 'g');

/** Replaces each stamp with what `rewrite` returns. `next` is the stamp that `NEXT` stands for at that place. */
function rewriteStamps(json: string, rewrite: (stamp: string, next: string) => string): string {
  let [seq, at] = [0, ''];
  return json.replace(STAMP, (stamp, ownSeq?: string, ownAt?: string) => {
    const next = `{"seq":${++seq},"at":${at},`;
    if (ownAt !== undefined && stamp !== next) [seq, at] = [Number(ownSeq), ownAt];
    return rewrite(stamp, next);
  });
}

export function pack(json: string): Uint8Array {
  return deflateSync(
    rewriteStamps(json, (stamp, next) => (stamp === next ? NEXT : stamp)),
    DEFLATE_OPTIONS,
  );
}

/** Unpacks and parses, but returns undefined if the unpacked JSON would be longer than `maxBytes`. */
export function unpackAtMost<Value>(stored: StoredJson, maxBytes: number): Value | undefined {
  try {
    return unpack(stored, maxBytes);
  } catch (thrown) {
    if ((thrown as NodeJS.ErrnoException).code !== 'ERR_BUFFER_TOO_LARGE') throw thrown;
    return undefined;
  }
}

export function unpack<Value>(stored: StoredJson, maxOutputLength?: number): Value {
  if (typeof stored === 'string') return JSON.parse(stored);
  const text = inflateSync(stored, { dictionary: DICTIONARY, maxOutputLength }).toString();
  return JSON.parse(rewriteStamps(text, (stamp, next) => (stamp === NEXT ? next : stamp)));
}

import { deflateSync, inflateSync } from 'node:zlib';

/** JSON, as text or packed. */
export type StoredJson = string | Uint8Array;

/** What most events and snapshots have in common, so that even a short run packs well. Stored rows need it: never change it. */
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

/** Events repeat themselves within a few kilobytes, and zlib's default window takes longer to set up than to use. */
const SMALL_AND_QUICK = { dictionary: DICTIONARY, windowBits: 13, memLevel: 6, chunkSize: 2048 };

/** Stands for the beginning of an event that follows the one before it at the same instant. JSON never holds it unescaped. */
const NEXT = '\u0001';
const STAMP = new RegExp(String.raw`\{"seq":(\d+),"at":(\d+),|${NEXT}`, 'g');

/** Rewrites each stamp, given the one that `NEXT` would stand for there. A count is what deflating packs worst. */
function restamped(json: string, rewrite: (stamp: string, next: string) => string): string {
  let [seq, at] = [0, ''];
  return json.replace(STAMP, (stamp, ownSeq?: string, ownAt?: string) => {
    const next = `{"seq":${++seq},"at":${at},`;
    if (ownAt !== undefined && stamp !== next) [seq, at] = [Number(ownSeq), ownAt];
    return rewrite(stamp, next);
  });
}

export function pack(json: string): Uint8Array {
  return deflateSync(
    restamped(json, (stamp, next) => (stamp === next ? NEXT : stamp)),
    SMALL_AND_QUICK,
  );
}

/** Gives nothing where the JSON is longer than `maxBytes` once it is unpacked. */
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
  return JSON.parse(restamped(text, (stamp, next) => (stamp === NEXT ? next : stamp)));
}

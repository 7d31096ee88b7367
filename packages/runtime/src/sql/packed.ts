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

export const pack = (json: string): Uint8Array => deflateSync(json, SMALL_AND_QUICK);

export function unpack<Value>(stored: StoredJson): Value {
  return JSON.parse(typeof stored === 'string' ? stored : inflateSync(stored, { dictionary: DICTIONARY }).toString());
}

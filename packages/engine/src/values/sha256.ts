// For the browser. In Node, `#sha256` is `sha256.node.ts`.
import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export const hashText = (text: string): string => bytesToHex(sha256(utf8ToBytes(text)));

export const hmacText = (key: string, text: string): string =>
  bytesToHex(hmac(sha256, utf8ToBytes(key), utf8ToBytes(text)));

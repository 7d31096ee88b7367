// Every call is hashed twice for its key, and Node does that several times faster than JavaScript can.
import { createHmac, hash } from 'node:crypto';

export const hashText = (text: string): string => hash('sha256', text);

export const hmacText = (key: string, text: string): string => createHmac('sha256', key).update(text).digest('hex');

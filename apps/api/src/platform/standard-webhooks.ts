import { createHmac } from 'node:crypto';

/** Makes one entry of the header `webhook-signature`, as the Standard Webhooks specification defines it. */
export function standardSignature(secret: string, id: string, timestamp: string, body: string | Uint8Array): string {
  const key = Buffer.from(secret.replace(/^whsec_/, ''), 'base64');
  return `v1,${createHmac('sha256', key).update(`${id}.${timestamp}.`).update(body).digest('base64')}`;
}

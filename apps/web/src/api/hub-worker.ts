import { type Ask, joinHub } from './hub.ts';

addEventListener('connect', (event) => {
  for (const port of (event as MessageEvent).ports) {
    const ask = joinHub((...told) => port.postMessage(told));
    port.onmessage = ({ data }: MessageEvent<Parameters<Ask>>) => ask(...data);
  }
});

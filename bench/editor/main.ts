// The built editor in Chromium, driven by real mouse and keyboard input. Times are CPU time of the page's main thread.
import { measureFirstLoad } from './first-load.ts';
import { compareGestures } from './gestures.ts';
import { compareSizes } from './scaling.ts';
import { browserVersion, closeStage } from './stage.ts';

try {
  console.log(`Chromium ${browserVersion}, headless, 1440×900. Main-thread CPU time.`);
  for (const measure of [compareGestures, compareSizes, measureFirstLoad]) {
    console.log();
    await measure();
  }
} finally {
  await closeStage();
}

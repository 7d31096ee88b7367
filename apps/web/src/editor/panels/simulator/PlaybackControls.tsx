import { Clock, Pause, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { duration } from '../../../common/words.ts';
import { IconButton } from '../../../ui/IconButton.tsx';
import { SIMULATING } from '../../commands/simulating.ts';
import { usePlayback, useSession } from '../../session/hooks.ts';

interface PlaybackControlsProps {
  current: number;
  total: number;
  /** The time elapsed on the run's own clock at this step. */
  elapsedMs: number;
}

/** A playback button. It is never disabled, because that would drop the keyboard's focus at either end of the run. */
function Control({ name, isIdle }: { name: 'rewind' | 'back' | 'forward' | 'skip'; isIdle: boolean }): ReactNode {
  const session = useSession();
  const { title, icon, keys, run } = SIMULATING[name];
  return (
    <IconButton
      label={title}
      icon={icon}
      shortcut={keys[0]}
      data-repeats
      aria-disabled={isIdle}
      className="aria-disabled:opacity-40"
      onClick={() => run(session)}
    />
  );
}

export function PlaybackControls({ current, total, elapsedMs }: PlaybackControlsProps): ReactNode {
  const session = useSession();
  const playing = usePlayback((playback) => playback.playing);
  const [isFirst, isLast] = [current <= 0, current >= total - 1];
  return (
    <>
      <div className="-ml-1.5 flex items-center">
        <Control name="rewind" isIdle={isFirst} />
        <Control name="back" isIdle={isFirst} />
        <IconButton
          label={playing ? 'Pause' : 'Play'}
          icon={playing ? Pause : Play}
          shortcut={SIMULATING.play.keys[0]}
          className="mx-0.5 rounded-full! bg-accent! text-on-accent! hover:brightness-110"
          onClick={session.playback.togglePlay}
        />
        <Control name="forward" isIdle={isLast} />
        <Control name="skip" isIdle={isLast} />
        <p className="flex flex-1 flex-col items-end text-2xs text-muted tabular-nums leading-3.5">
          <span className="font-medium text-ink">
            Step {current + 1} of {total}
          </span>
          <span title="Time since the run began" className="flex items-center gap-1">
            <Clock role="img" aria-label="Clock" size={10} />
            {duration(elapsedMs)}
          </span>
        </p>
      </div>
      <input
        type="range"
        aria-label="Step"
        min={1}
        max={total}
        value={current + 1}
        onChange={({ target }) => session.playback.goToStep(target.valueAsNumber - 1)}
        className="h-4 w-full cursor-pointer accent-accent"
      />
    </>
  );
}

import { Clock } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { duration, formatTime } from '../words.ts';

export function Countdown({ deadline, isDelay }: { deadline: number; isDelay?: boolean }): ReactNode {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 1000);
    return () => clearInterval(timer);
  }, []);
  const left = Math.floor((deadline - now) / 1000) * 1000;
  return (
    <span title={formatTime(deadline)} className="flex items-center gap-1 tabular-nums">
      <Clock aria-hidden size={12} />
      {left > 0 ? `${isDelay ? 'Ends' : 'Expires'} in ${duration(left)}` : `${isDelay ? 'Ending' : 'Expiring'} now`}
    </span>
  );
}

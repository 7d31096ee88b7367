import type { Schedule } from '@interlock/shared';
import { CalendarClock, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { deleteSchedule, listSchedules, SCHEDULES_KEY } from '../../../api/schedules.ts';
import { useCan } from '../../../common/account/account.ts';
import { usePages } from '../../../common/listing/use-pages.ts';
import { Button } from '../../../ui/Button.tsx';
import { Dialog } from '../../../ui/Dialog.tsx';
import { EmptyState } from '../../../ui/EmptyState.tsx';
import { FormDialog } from '../../../ui/FormDialog.tsx';
import { Notice } from '../../../ui/Notice.tsx';
import { useSession } from '../../session/hooks.ts';
import { useLiveVersion } from '../../session/queries.ts';
import { ScheduleCard } from './ScheduleCard.tsx';
import { ScheduleForm } from './ScheduleForm.tsx';

type Task = { type: 'set'; schedule?: Schedule } | { type: 'delete'; schedule: Schedule };

export function SchedulesDialog(): ReactNode {
  const { graphId, dialog } = useSession();
  const live = useLiveVersion();
  const canRun = useCan('run');
  const [task, setTask] = useState<Task>();
  const back = (): void => setTask(undefined);
  const { items, error, showMore, refetch } = usePages(
    [SCHEDULES_KEY, graphId],
    (cursor) => listSchedules(graphId, cursor),
    { refetchInterval: 5000 },
  );
  if (live && task?.type === 'set') return <ScheduleForm live={live} schedule={task.schedule} onClose={back} />;
  if (task?.type === 'delete') {
    return (
      <FormDialog
        danger
        title="Delete this schedule?"
        description="Its list of occurrences goes with it. The runs that it started go on."
        action="Delete schedule"
        onSubmit={() => deleteSchedule(task.schedule.id).then(refetch)}
        onClose={back}
      />
    );
  }
  return (
    <Dialog
      wide
      title="Schedules"
      description="A schedule starts the live version at set times, with a fixed input. A missed time is listed, and never run late."
      onClose={dialog.close}
      footer={
        live &&
        canRun && (
          <Button variant="primary" icon={Plus} onClick={() => setTask({ type: 'set' })}>
            Add a schedule
          </Button>
        )
      }
    >
      {items?.length === 0 && (
        <EmptyState icon={CalendarClock} title="No schedules">
          {live ? 'This graph runs only when someone starts it.' : 'Publish the graph first. A draft cannot have one.'}
        </EmptyState>
      )}
      <ul className="flex flex-col gap-2">
        {items?.map((schedule) => (
          <ScheduleCard
            key={schedule.id}
            schedule={schedule}
            onChange={() => setTask({ type: 'set', schedule })}
            onDelete={() => setTask({ type: 'delete', schedule })}
          />
        ))}
      </ul>
      {error && <Notice tone="danger">{error.message}</Notice>}
      {showMore && (
        <Button className="mt-2" onClick={showMore}>
          Show older
        </Button>
      )}
    </Dialog>
  );
}

import type { Kind } from '@interlock/shared';
import type { ReactNode } from 'react';
import { ClassifierForm } from './ClassifierForm.tsx';
import { DelayForm } from './DelayForm.tsx';
import { EndForm } from './EndForm.tsx';
import { FanoutForm } from './FanoutForm.tsx';
import { ForeachForm } from './ForeachForm.tsx';
import type { FormProps } from './form.ts';
import { InterruptForm } from './InterruptForm.tsx';
import { JoinForm } from './JoinForm.tsx';
import { LoopForm } from './LoopForm.tsx';
import { ReceiveForm } from './ReceiveForm.tsx';
import { RouterForm } from './RouterForm.tsx';
import { SayForm } from './SayForm.tsx';
import { SetForm } from './SetForm.tsx';
import { SpecialistForm } from './SpecialistForm.tsx';
import { StartForm } from './StartForm.tsx';
import { SubgraphNodeForm } from './SubgraphNodeForm.tsx';
import { ToolNodeForm } from './ToolNodeForm.tsx';

export const FORMS: { [K in Kind]: (props: FormProps<K>) => ReactNode } = {
  start: StartForm,
  end: EndForm,
  set: SetForm,
  say: SayForm,
  router: RouterForm,
  classifier: ClassifierForm,
  tool: ToolNodeForm,
  specialist: SpecialistForm,
  subgraph: SubgraphNodeForm,
  interrupt: InterruptForm,
  delay: DelayForm,
  receive: ReceiveForm,
  loop: LoopForm,
  fanout: FanoutForm,
  foreach: ForeachForm,
  join: JoinForm,
};

import type { Kind } from '@interlock/shared';
import {
  Bot,
  Boxes,
  Flag,
  GitFork,
  Hourglass,
  Layers,
  type LucideIcon,
  Merge,
  MessageSquare,
  PencilLine,
  Play,
  Repeat,
  Signpost,
  Tags,
  UserCheck,
  Webhook,
  Wrench,
} from 'lucide-react';

export type Hue = 'plain' | 'logic' | 'call' | 'model' | 'person' | 'wait' | 'parallel' | 'success' | 'irreversible';

interface KindInfo {
  title: string;
  icon: LucideIcon;
  hue: Hue;
  hint: string;
}

export const KIND_INFO: Record<Kind, KindInfo> = {
  start: { title: 'Start', icon: Play, hue: 'plain', hint: 'Where every run begins' },
  end: { title: 'End', icon: Flag, hue: 'plain', hint: 'Finish with an outcome and a reply' },
  set: { title: 'Set', icon: PencilLine, hue: 'plain', hint: 'Write values into state' },
  say: { title: 'Say', icon: MessageSquare, hue: 'person', hint: 'Tell the user something and go on' },
  router: { title: 'Router', icon: Signpost, hue: 'logic', hint: 'Take the first case whose condition holds' },
  classifier: { title: 'Classifier', icon: Tags, hue: 'model', hint: 'Choose a path by the intent of a text' },
  tool: { title: 'Tool', icon: Wrench, hue: 'call', hint: 'Call a tool to read or change something' },
  specialist: { title: 'Specialist', icon: Bot, hue: 'model', hint: 'Give a model a task, tools and a budget' },
  subgraph: { title: 'Subgraph', icon: Boxes, hue: 'call', hint: 'Run another graph as one step' },
  interrupt: { title: 'Approval', icon: UserCheck, hue: 'person', hint: 'Interrupt the run to ask a person' },
  delay: { title: 'Delay', icon: Hourglass, hue: 'wait', hint: 'Wait for a while, or until a time' },
  receive: { title: 'Receive', icon: Webhook, hue: 'wait', hint: 'Wait for an event from another system' },
  loop: { title: 'Loop', icon: Repeat, hue: 'logic', hint: 'Try again, a limited number of times' },
  fanout: { title: 'Fan-out', icon: GitFork, hue: 'parallel', hint: 'Run branches in parallel' },
  foreach: { title: 'For each', icon: Layers, hue: 'parallel', hint: 'Run a branch for every item of a list' },
  join: { title: 'Join', icon: Merge, hue: 'parallel', hint: 'Wait for parallel branches' },
};

import type { Kind } from '@interlock/shared';
import {
  Bot,
  Boxes,
  Flag,
  GitFork,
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
  Wrench,
} from 'lucide-react';

interface KindInfo {
  title: string;
  icon: LucideIcon;
  hint: string;
}

export const KIND_INFO: Record<Kind, KindInfo> = {
  start: { title: 'Start', icon: Play, hint: 'Where every run begins' },
  end: { title: 'End', icon: Flag, hint: 'Finish with an outcome and a reply' },
  set: { title: 'Set', icon: PencilLine, hint: 'Write values into state' },
  say: { title: 'Say', icon: MessageSquare, hint: 'Tell the user something and go on' },
  router: { title: 'Router', icon: Signpost, hint: 'Take the first case whose condition holds' },
  classifier: { title: 'Classifier', icon: Tags, hint: 'Choose a path by the intent of a text' },
  tool: { title: 'Tool', icon: Wrench, hint: 'Call a tool to read or change something' },
  specialist: { title: 'Specialist', icon: Bot, hint: 'Give a model a task, tools and a budget' },
  subgraph: { title: 'Subgraph', icon: Boxes, hint: 'Run another graph as one step' },
  interrupt: { title: 'Approval', icon: UserCheck, hint: 'Interrupt the run to ask a person' },
  loop: { title: 'Loop', icon: Repeat, hint: 'Try again, a limited number of times' },
  fanout: { title: 'Fan-out', icon: GitFork, hint: 'Run branches in parallel' },
  foreach: { title: 'For each', icon: Layers, hint: 'Run a branch for every item of a list' },
  join: { title: 'Join', icon: Merge, hint: 'Wait for parallel branches' },
};

export {
  type Connection,
  empty,
  error,
  type PortReply,
  refused,
  type ToolContext,
  type ToolFunction,
  timeout,
} from './ports.ts';

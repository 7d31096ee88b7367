export interface ChatTables {
  conversations: {
    id: string;
    graph_id: string;
    caller_id: string;
    name: string;
    /** How many runs it has had. */
    runs: number;
    run_id: string | null;
    /** The `seq` of that run up to which the channel has been told. */
    told: number;
    seen_at: number;
  };
  chat_messages: { conversation_id: string; id: string; aim: string | null; outcome: string | null };
}

// What is particular to SMS: a text in, a text out. It keeps no state, since the conversation is the server's.

/** There are no buttons, so a choice is picked by sending its id back. */
const PICK = /^\s*#([0-9a-f]{8})\s*$/i;

/**
 * @param {URLSearchParams} form An incoming SMS, as the provider posts it.
 * @returns {import('interlock').ChatMessage}
 */
export function messageOf(form) {
  const body = form.get('Body') ?? '';
  const choice = PICK.exec(body)?.[1];
  return { id: form.get('MessageSid') ?? '', ...(choice ? { choice } : { text: body.trim() || undefined }) };
}

/**
 * @param {import('interlock').ChatReply} reply
 * @returns {string}
 */
export function textOf({ said, refusal, question, waitingFor, run }) {
  const lines = [refusal, ...said];
  if (question) {
    // A choice confirms what is shown beside it, so the two are never sent apart.
    if (!said.includes(question.text)) lines.push(question.text);
    for (const [name, value] of Object.entries(question.shows)) {
      lines.push(`${name}: ${typeof value === 'string' ? value : JSON.stringify(value)}`);
    }
    // An SMS cannot fill in a form.
    for (const { id, label, fields } of question.choices) {
      if (!fields?.required?.length) lines.push(`${label}: reply #${id}`);
    }
  } else if (waitingFor) lines.push(`A ${waitingFor} will look at this, and we will text you.`);
  else if (run?.status === 'running') lines.push('We are working on it, and will text you.');
  return lines.filter(Boolean).join('\n') || 'There is nothing more to tell. Send a message to start again.';
}

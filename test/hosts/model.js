// A model on loopback that makes the tool calls it was given, one a turn, and keeps every request.
// A call with `tokens` claims to have filled so much of the context window, which makes the host compact.
import { once } from 'node:events';
import http from 'node:http';

const DONE = 'Done.';
/** In the form that Gemini CLI asks for. The others take any text. */
const SUMMARY = '<state_snapshot>Files were read.</state_snapshot>';

/** Claude Code offers its tools with this request too. */
const ASKS_FOR_SUMMARY = /create a detailed summary of the conversation/;

/** For each API: the path of a turn, and the server-sent events that make `call`, or end the conversation. */
const APIS = [
  { path: /\/messages(\?|$)/, events: anthropicEvents },
  { path: /\/responses$/, events: responsesEvents },
  { path: /\/chat\/completions$/, events: chatEvents },
  { path: /:streamGenerateContent/, events: geminiEvents },
];

export async function startModel(calls) {
  const turns = [];
  let requests = 0;
  const server = http.createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    const api = APIS.find(({ path }) => path.test(request.url));
    if (request.url.includes(':generateContent'))
      return void response
        .writeHead(200, { 'content-type': 'application/json' })
        .end(JSON.stringify(geminiEvents(undefined, '', SUMMARY)[0]));
    if (!api) return void response.writeHead(404).end('{}');
    // Hosts also ask for titles and summaries, with no tools on offer.
    const isTurn = JSON.parse(body).tools?.length > 0 && !ASKS_FOR_SUMMARY.test(body);
    const call = isTurn ? calls[turns.push(body) - 1] : undefined;
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of api.events(call, `call_${(requests += 1)}`, isTurn ? DONE : SUMMARY)) {
      const data = typeof event === 'string' ? event : JSON.stringify(event);
      response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${data}\n\n`);
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, turns, stop: () => server.close().closeAllConnections() };
}

function anthropicEvents(call, id, text) {
  const usage = { input_tokens: call?.tokens ?? 1, output_tokens: 1 };
  const [block, delta] = call
    ? [
        { type: 'tool_use', id, name: call.name, input: {} },
        { type: 'input_json_delta', partial_json: JSON.stringify(call.input) },
      ]
    : [
        { type: 'text', text: '' },
        { type: 'text_delta', text },
      ];
  return [
    { type: 'message_start', message: { id, type: 'message', role: 'assistant', model: 'mock', content: [], usage } },
    { type: 'content_block_start', index: 0, content_block: block },
    { type: 'content_block_delta', index: 0, delta },
    { type: 'content_block_stop', index: 0 },
    { type: 'message_delta', delta: { stop_reason: call ? 'tool_use' : 'end_turn' }, usage },
    { type: 'message_stop' },
  ];
}

function responsesEvents(call, id, text) {
  const tokens = call?.tokens ?? 1;
  const item = !call
    ? { type: 'message', role: 'assistant', id, content: [{ type: 'output_text', text }] }
    : typeof call.input === 'string'
      ? { type: 'custom_tool_call', call_id: id, name: call.name, input: call.input }
      : { type: 'function_call', call_id: id, name: call.name, arguments: JSON.stringify(call.input) };
  return [
    { type: 'response.created', response: { id } },
    { type: 'response.output_item.done', item },
    {
      type: 'response.completed',
      response: { id, usage: { input_tokens: tokens, output_tokens: 0, total_tokens: tokens } },
    },
  ];
}

function chatEvents(call, id, text) {
  const chunk = (choice) => ({
    id,
    object: 'chat.completion.chunk',
    model: 'mock',
    choices: [{ index: 0, ...choice }],
  });
  const called = call && { name: call.name, arguments: JSON.stringify(call.input) };
  const delta = call ? { tool_calls: [{ index: 0, id, type: 'function', function: called }] } : { content: text };
  return [
    chunk({ delta: { role: 'assistant', ...delta } }),
    chunk({ delta: {}, finish_reason: call ? 'tool_calls' : 'stop' }),
    '[DONE]',
  ];
}

function geminiEvents(call, id, text) {
  const part = call ? { functionCall: { name: call.name, args: call.input } } : { text };
  return [
    {
      candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }],
      usageMetadata: { promptTokenCount: call?.tokens ?? 1 },
    },
  ];
}

// A model on loopback that makes the tool calls it was given, one a turn, and keeps every request.
import { once } from 'node:events';
import http from 'node:http';

const DONE = 'Done.';

/** For each API: the path of a turn, and the server-sent events that make `call`, or end the conversation. */
const APIS = [
  { path: /\/messages(\?|$)/, events: anthropicEvents },
  { path: /\/responses$/, events: responsesEvents },
  { path: /\/chat\/completions$/, events: chatEvents },
  { path: /:streamGenerateContent/, events: geminiEvents },
];

export async function startModel(calls) {
  const turns = [];
  const server = http.createServer(async (request, response) => {
    const body = Buffer.concat(await request.toArray()).toString();
    const api = APIS.find(({ path }) => path.test(request.url));
    if (!api) return void response.writeHead(404).end('{}');
    // Hosts also ask for titles and summaries, with no tools on offer.
    const isTurn = JSON.parse(body).tools?.length > 0;
    const call = isTurn ? calls[turns.push(body) - 1] : undefined;
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of api.events(call, `call_${turns.length}`)) {
      const data = typeof event === 'string' ? event : JSON.stringify(event);
      response.write(`${event.type ? `event: ${event.type}\n` : ''}data: ${data}\n\n`);
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, turns, stop: () => server.close().closeAllConnections() };
}

function anthropicEvents(call, id) {
  const usage = { input_tokens: 1, output_tokens: 1 };
  const [block, delta] = call
    ? [
        { type: 'tool_use', id, name: call.name, input: {} },
        { type: 'input_json_delta', partial_json: JSON.stringify(call.input) },
      ]
    : [
        { type: 'text', text: '' },
        { type: 'text_delta', text: DONE },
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

function responsesEvents(call, id) {
  const item = !call
    ? { type: 'message', role: 'assistant', id, content: [{ type: 'output_text', text: DONE }] }
    : typeof call.input === 'string'
      ? { type: 'custom_tool_call', call_id: id, name: call.name, input: call.input }
      : { type: 'function_call', call_id: id, name: call.name, arguments: JSON.stringify(call.input) };
  return [
    { type: 'response.created', response: { id } },
    { type: 'response.output_item.done', item },
    { type: 'response.completed', response: { id } },
  ];
}

function chatEvents(call, id) {
  const chunk = (choice) => ({
    id,
    object: 'chat.completion.chunk',
    model: 'mock',
    choices: [{ index: 0, ...choice }],
  });
  const called = call && { name: call.name, arguments: JSON.stringify(call.input) };
  const delta = call ? { tool_calls: [{ index: 0, id, type: 'function', function: called }] } : { content: DONE };
  return [
    chunk({ delta: { role: 'assistant', ...delta } }),
    chunk({ delta: {}, finish_reason: call ? 'tool_calls' : 'stop' }),
    '[DONE]',
  ];
}

function geminiEvents(call) {
  const part = call ? { functionCall: { name: call.name, args: call.input } } : { text: DONE };
  return [{ candidates: [{ content: { role: 'model', parts: [part] }, finishReason: 'STOP' }] }];
}

import { once } from 'node:events';
import { get } from 'node:http';

/** Opens a tournament's event stream, as this client. */
export async function watch(client, night, lastEventId?) {
  const headers = {
    ...(client.token && { authorization: `Bearer ${client.token}` }),
    ...(lastEventId !== undefined && { 'last-event-id': lastEventId }),
  };
  const [response] = await once(
    get(`${client.url}/api/v1${night.path}/events`, { headers }),
    'response',
  );
  let text = '';
  response.on('data', (more) => (text += more)).on('error', () => {});
  const events = () =>
    [...text.matchAll(/id: (\d+)\ndata: (.*)\n\n/g)].map(([, id, data]) => ({
      id,
      ...JSON.parse(data),
    }));
  const until = async (isDone) => {
    while (!isDone()) await once(response, 'data');
  };
  return {
    status: response.statusCode,
    ended: new Promise((resolve) => response.on('close', resolve)),
    close: () => response.destroy(),
    events,
    hears: (part) => until(() => text.includes(part)),
    async first(count) {
      await until(() => events().length >= count);
      return events().slice(0, count);
    },
  };
}

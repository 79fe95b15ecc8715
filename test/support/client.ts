import supertest from 'supertest';

export const ADMIN = { email: 'admin@example.test', password: 'a pot and five dice' };
export const ADMIN_SETTINGS = {
  ADMIN_EMAIL: ADMIN.email,
  ADMIN_PASSWORD: ADMIN.password,
  WRITES_PER_MINUTE: '1000000',
};

/** The API as one caller sees it. The verbs give a supertest request; the rest, a success's body. */
export function clientOf(url, token?) {
  const send = (method, path, body?) => {
    const request = supertest(url)[method](`/api/v1${path}`);
    if (token) request.auth(token, { type: 'bearer' });
    return body === undefined ? request : request.send(body);
  };
  const succeed = async (request) => {
    const { ok, status, body, text } = await request;
    if (!ok) throw new Error(`${request.method} ${request.url} gave ${status}: ${text}`);
    return body;
  };
  return {
    url,
    token,
    send,
    as: (other?) => clientOf(url, other),
    get: (path) => send('get', path),
    post: (path, body?) => send('post', path, body),
    put: (path, body?) => send('put', path, body),
    patch: (path, body?) => send('patch', path, body),
    delete: (path) => send('delete', path),
    read: (path) => succeed(send('get', path)),
    make: (path, body?) => succeed(send('post', path, body)),
  };
}

export async function signIn(url, account = ADMIN) {
  const { token } = await clientOf(url).make('/sessions', account);
  return clientOf(url, token);
}

export const pointersOf = (response) => response.body.errors.map((error) => error.pointer);

import type { paths } from './schema';

export type Method = 'get' | 'post' | 'put' | 'patch' | 'delete';

export type Path<M extends Method> = {
  [P in keyof paths]: paths[P][M] extends object ? P : never;
}[keyof paths];

type Operation<M extends Method, P extends Path<M>> = paths[P][M];
type Json<Message> = Message extends { content: { 'application/json': infer Content } }
  ? Content
  : undefined;

type InPath<O> = O extends { parameters: { path: infer Names } }
  ? Record<keyof Names, string | number>
  : object;
type InQuery<O> = O extends { parameters: { query?: infer Query } }
  ? [Query] extends [undefined]
    ? object
    : NonNullable<Query>
  : object;

/** The path's parameters and the query's, together. */
export type Params<M extends Method, P extends Path<M>> = InPath<Operation<M, P>> &
  InQuery<Operation<M, P>>;

export type Body<M extends Method, P extends Path<M>> =
  Operation<M, P> extends { requestBody: infer Request }
    ? Json<Request> extends undefined
      ? Blob | FormData
      : Json<Request>
    : undefined;

export type Answer<M extends Method, P extends Path<M>> =
  Operation<M, P> extends { responses: infer Responses }
    ? Json<Responses[keyof Responses & (200 | 201 | 204)]>
    : never;

export type Item<P extends Path<'get'>> =
  Answer<'get', P> extends { items: (infer Each)[] } ? Each : never;

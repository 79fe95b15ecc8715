/** The metadata under which every route says who may call it. A route without it is refused. */
export const PERMISSION = 'permission';

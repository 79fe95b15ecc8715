import type { FastifyRequest } from 'fastify';
import { isLoopback } from '../../../platform/config/addresses';
import type { Settings } from '../../../platform/config/settings';

/** A computer that calls its own address on the wifi sends nothing over the air. */
export function isFromThisComputer({ ip, socket }: FastifyRequest): boolean {
  return isLoopback(ip) || ip === socket.localAddress;
}

/** With `--lan`, anyone on the wifi could read a password that another device sent. */
export function maySendPassword(request: FastifyRequest, { lan }: Settings): boolean {
  return !lan || request.protocol === 'https' || isFromThisComputer(request);
}
